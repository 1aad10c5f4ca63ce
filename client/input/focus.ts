/** While a dialog is open, keys and buttons belong to what is in it. */
export function isBehindDialog(element: Element): boolean {
  return document.querySelector('dialog[open]')?.contains(element) === false;
}
