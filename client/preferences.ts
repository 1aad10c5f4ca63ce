// Each preference is one text value in the browser's storage. A browser may forbid that storage,
// and then a preference lasts as long as the page.

const PREFIX = 'gridhall.';
const unsaved = new Map<string, string>();

export function readPreference(name: string): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    unsaved.set(name, value);
  }
}
