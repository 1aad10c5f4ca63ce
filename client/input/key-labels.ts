import { msg, str } from '@lit/localize';
import { GAMEPAD_CODES, STICK_UP } from './gamepads.ts';

const PRINTED_KEY =
  /^(Key|Bracket|Semicolon|Quote|Backquote|Comma|Period|Slash|Backslash|Minus|Equal)/;

/** What is printed on each letter or punctuation key of this keyboard, as far as it is known. */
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
  if (PRINTED_KEY.test(code) && key.length === 1) letters.set(code, key.toUpperCase());
}

/** By their place on a standard gamepad. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →'.split(' ');

export function keyLabel(code: string): string {
  if (code === STICK_UP) return msg('Stick ↑');
  const button = GAMEPAD_CODES.indexOf(code);
  if (button >= 0) return msg(str`Pad ${BUTTONS[button]}`);
  const names: Partial<Record<string, string>> = {
    ArrowUp: '↑',
    ArrowRight: '→',
    ArrowDown: '↓',
    ArrowLeft: '←',
    Space: msg('Space'),
    Escape: 'Esc',
  };
  return (
    names[code] ??
    letters.get(code) ??
    code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}
