import { msg } from '@lit/localize';

/** What is printed on each letter key of this keyboard, as far as it is known. */
const letters = new Map<string, string>();

interface LayoutAware extends Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** Only some browsers tell the layout, and only over HTTPS. The others reveal it key by key. */
export async function learnLayout(browser: LayoutAware): Promise<void> {
  const layout = await browser.keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((key, code) => learnKeyLabel({ code, key }));
}

export function learnKeyLabel({ code, key }: { code: string; key: string }): void {
  if (code.startsWith('Key') && key.length === 1) letters.set(code, key.toUpperCase());
}

export function keyLabel(code: string): string {
  const names: Partial<Record<string, string>> = {
    ArrowUp: '↑',
    ArrowRight: '→',
    ArrowDown: '↓',
    ArrowLeft: '←',
    Space: msg('Space'),
    Escape: 'Esc',
  };
  return names[code] ?? letters.get(code) ?? code.replace(/^Key/, '');
}
