/**
 * A browser's translator swaps each text node for a `<font>`. Lit goes on writing to the `data` of
 * whatever stands in that place, which would leave the old words on the screen for good. With this,
 * such a write puts text back, and the translator takes it from there.
 */
export function keepTranslatedTextLive(): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Translators still make these.
  Object.defineProperty(HTMLFontElement.prototype, 'data', {
    set(this: Element, text: string) {
      this.replaceWith(text);
    },
  });
}
