import { msg, str } from '@lit/localize';
import {
  goalOf,
  linesDone,
  sprintMs,
  ticksInPlay,
  type TetrisBoard,
} from '../../../shared/games/tetris/board.ts';
import { RULESETS, type Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import type { TetrisView } from '../../../shared/games/tetris/view.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../../shared/match/time.ts';
import { clockFace, type Stat } from '../../board/hud.ts';
import { formatNumber } from '../../locales/format.ts';
import type { PressCounter } from './press-counter.ts';

/** What a mode is played for comes first. */
export function mainStats(
  view: TetrisView,
  seat: number,
  tick: number,
  closingTick = Infinity,
): Stat[] {
  const [rules, board] = [RULESETS[view.ruleset], view.boards[seat]];
  const [{ limitTicks }, goal] = [rules, goalOf(rules, board)];
  const isRace = rules.splitLines !== undefined || board.dig !== null;
  const ticks = ticksInPlay(board, tick);
  const score = { label: msg('Score'), value: formatNumber(board.score) };
  const level = { label: msg('Level'), value: board.level };
  const lines = {
    label: msg('Lines'),
    value: goal ? `${linesDone(rules, board)}/${goal}` : board.lines,
  };
  const time = {
    label: msg('Time'),
    value: isRace ? clockFace(sprintMs(board, tick) / TICK_MS, true) : clockFace(ticks, false),
  };
  if (view.versus) {
    const sent = { label: msg('Sent'), value: view.versus.fighters[seat].sent };
    return [time, lines, sent, { label: msg('Round'), value: view.versus.round }];
  }
  if (limitTicks) {
    // A race's time runs on for a player who has topped out.
    const left = Math.min(limitTicks, closingTick) - (view.boards.length > 1 ? tick : ticks);
    return [{ label: msg('Time left'), value: clockFace(left, true) }, score, lines];
  }
  return isRace
    ? [time, lines, { label: msg('Pieces'), value: board.placed }]
    : [score, lines, level];
}

function ratesOf(board: TetrisBoard, tick: number, count?: PressCounter): [string, string, string] {
  const seconds = Math.max(1, (board.earlierTicks + ticksInPlay(board, tick)) / TICKS_PER_SECOND);
  return [
    (board.placed / seconds).toFixed(2),
    ((60 * board.attack) / seconds).toFixed(1),
    count ? (count.keys / Math.max(1, board.placed - (count.placedBefore ?? 0))).toFixed(2) : '',
  ];
}

/** A replay holds moves and not presses, so it has no count. */
export function rateStats(
  rules: Ruleset,
  board: TetrisBoard,
  tick: number,
  count: PressCounter | undefined,
): Stat[] {
  const [pieces, attack, keys] = ratesOf(board, tick, count);
  return [
    { label: msg('Pieces/s'), value: pieces },
    ...(rules.hasBonuses ? [{ label: msg('Attack/min'), value: attack }] : []),
    ...(count ? [{ label: msg('Keys/piece'), value: keys }] : []),
    ...(count ? [{ label: msg('Finesse'), value: count.faults }] : []),
  ];
}

export function rateSummary(
  rules: Ruleset,
  board: TetrisBoard,
  tick: number,
  count: PressCounter,
): string {
  const [pieces, attack, keys] = ratesOf(board, tick, count);
  // After a reload, this page has seen none of the presses.
  if (count.placedBefore === undefined) return msg(str`${pieces} pieces a second`);
  const rates = rules.hasBonuses
    ? msg(str`${pieces} pieces a second, ${attack} attack a minute, ${keys} keys a piece`)
    : msg(str`${pieces} pieces a second, ${keys} keys a piece`);
  return `${rates} · ${msg(str`Finesse faults: ${count.faults}`)}`;
}
