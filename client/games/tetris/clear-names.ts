import { msg, str } from '@lit/localize';
import type { Feat } from '../../../shared/games/tetris/scoring.ts';

export function clearName({ lines, spin, isPerfect }: Feat): string {
  if (isPerfect) return msg('Perfect clear');
  const names = {
    none: ['', msg('Single'), msg('Double'), msg('Triple'), msg('Quad')],
    mini: [msg('Mini T-spin'), msg('Mini T-spin single'), msg('Mini T-spin double')],
    full: [msg('T-spin'), msg('T-spin single'), msg('T-spin double'), msg('T-spin triple')],
  };
  return names[spin][lines];
}

export function bonusNames({ backToBack, combo }: Feat): string[] {
  return [
    ...(backToBack > 0 ? [msg(str`Back-to-back ×${backToBack}`)] : []),
    ...(combo > 0 ? [msg(str`Combo ${combo}`)] : []),
  ];
}
