/** While a dialog is open, keys and buttons belong to what is in it. */
export function isBehindDialog(element: Element): boolean {
  return document.querySelector('dialog[open]')?.contains(element) === false;
}

/** A clicked button does not take the focus, or the next Space or Enter would press it again. */
export function keepKeysInGame(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest('button')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}
