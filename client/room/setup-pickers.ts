import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { accentOf, gameIcon, modesFor, type GameCard } from '../games/card.ts';
import { optionPickers, picker } from '../games/option-pickers.ts';
import { overridesIn, rememberedOptions, type Options } from '../games/options.ts';
import { CARDS } from '../games/registry.ts';
import type { RoomContext } from './room-context.ts';

/** The game, mode and options of a room's next match. Alone, the game stays as it is. */
export function setupPickers(context: RoomContext, company: 'alone' | 'together'): TemplateResult {
  const { card, next, room, chooseNext } = context;
  const mayChoose = room.can.includes('restart');
  const optionsFor = (other: GameCard, mode: string): Options => ({
    ...rememberedOptions(other, mode),
    ...(other === card && overridesIn(card.fields(mode), next.options)),
  });
  const choose = (other: GameCard, mode: string): (() => void) | undefined =>
    mayChoose
      ? () => chooseNext({ game: other.id, mode, options: optionsFor(other, mode) })
      : undefined;

  const games = (company === 'alone' ? [] : CARDS).flatMap((other) => {
    const mode = other === card ? next.mode : modesFor(other, company).at(0)?.id;
    const face = html`<span class="row accented-by-game" .style=${accentOf(other)}
      >${gameIcon(other)} ${other.title()}</span
    >`;
    return mode ? { face, isChosen: other === card, choose: choose(other, mode) } : [];
  });
  const modes = card
    .modes()
    .filter((mode) => mode[company] ?? mode.id === next.mode)
    .map(({ id, label }) => ({
      face: label,
      isChosen: id === next.mode,
      choose: choose(card, id),
    }));

  return optionPickers(
    card.fields(next.mode).filter((field) => company === 'together' || !field.needsCompany),
    next.options,
    mayChoose ? (options) => chooseNext({ ...next, options }) : undefined,
    [
      games.length > 1 ? picker(msg('Game'), games) : undefined,
      modes.length > 1 ? picker(msg('Mode'), modes) : undefined,
    ],
  );
}
