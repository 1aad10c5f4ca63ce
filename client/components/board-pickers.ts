import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import type { BoardInfo } from '../../shared/protocol/boards.ts';
import type { GameCard } from '../games/card.ts';
import type { Options } from '../games/options.ts';
import { optionPickers, picker } from './option-pickers.ts';

/** A game's own pickers, cut down to the modes and choices that have a leaderboard. */
export function boardPickers(
  card: GameCard,
  board: BoardInfo,
  boards: BoardInfo[],
  show: (board: BoardInfo) => void,
): TemplateResult {
  const ofGame = boards.filter(({ game }) => game === card.id);
  const ofMode = ofGame.filter(({ mode }) => mode === board.mode);
  const modes = card.modes().flatMap(({ id, label }) => {
    const first = ofGame.find(({ mode }) => mode === id);
    return first ? { face: label, isChosen: id === board.mode, choose: () => show(first) } : [];
  });
  const fields = card.fields(board.mode).flatMap(({ name, label, choices }) => {
    const values = new Set(ofMode.map(({ options }) => options[name]));
    return values.size > 1
      ? { name, label, choices: choices?.filter(({ value }) => values.has(value)) }
      : [];
  });
  const choose = (options: Options): void => {
    const wanted = ofMode.find((other) =>
      fields.every(({ name }) => other.options[name] === options[name]),
    );
    if (wanted) show(wanted);
  };
  return optionPickers(
    fields,
    board.options,
    choose,
    modes.length > 1 ? picker(msg('Mode'), modes) : undefined,
  );
}
