import { tetrisBot } from '../../../server/games/tetris/bot.ts';
import { costOf, rowsOf } from '../../../server/games/tetris/judge.ts';
import { cellsOf, spawned } from '../../../shared/games/tetris/piece.ts';
import { emptyStack, fits, slid } from '../../../shared/games/tetris/stack.ts';
import { range } from '../../../shared/range.ts';
import { jsonView, picture, playNow, randomFrom, startMatch } from './matches.ts';

/** The next step towards a placement that is good enough to clear lines for a while. */
export function chooseTetrisAction({ stack, piece }) {
  if (!piece) return 'hardDrop';
  const rows = rowsOf(stack);
  const [best] = range(4)
    .flatMap((turns) => range(12).map((x) => ({ ...piece, turns, x: x - 2 })))
    .filter((place) => fits(stack, place))
    .map((place) => ({ place, cost: costOf(rows, slid(stack, place, 0, 1), false) }))
    .sort((a, b) => a.cost - b.cost);
  if (best.place.turns !== piece.turns) return 'cw';
  if (best.place.x === piece.x) return 'hardDrop';
  return best.place.x < piece.x ? 'left' : 'right';
}

export const stackOf = (rows) => [...emptyStack().slice(rows.length), ...rows];

const sorted = (cells) => cells.map(String).sort().join(' ');

/** The piece of this kind that covers these cells. */
export function pieceAt(kind, cells, turnsToTry = range(4)) {
  const corner = (some) => [0, 1].map((axis) => Math.min(...some.map((cell) => cell[axis])));
  return turnsToTry
    .map((turns) => {
      const [left, top] = corner(cellsOf({ kind, turns, x: 0, y: 0 }));
      return { kind, turns, x: corner(cells)[0] - left, y: corner(cells)[1] - top };
    })
    .find((piece) => sorted(cellsOf(piece)) === sorted(cells));
}

/** One seat of a match, to set up and to play. */
export class TetrisSeat {
  static alone(game, options = {}) {
    return new TetrisSeat(startMatch(game, { options }), 0);
  }

  static together(game, seats, options = {}) {
    const match = startMatch(game, { seats, options });
    return range(seats).map((seat) => new TetrisSeat(match, seat));
  }

  constructor(match, seat) {
    Object.assign(this, { match, seat });
  }

  get board() {
    return this.match.state.boards[this.seat];
  }

  get json() {
    return jsonView(this.match).boards[this.seat];
  }

  get cells() {
    return sorted(this.json.piece.cells);
  }

  /** Draws the bottom of the field. Small letters are the piece in play, and `#` is locked. */
  draw(text) {
    const rows = picture(text);
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (/[a-z]/.test(mark) ? [[x, 20 - rows.length + y]] : [])),
    );
    const kind = /[a-z]/.exec(text)?.[0].toUpperCase();
    return this.set({
      stack: stackOf(rows.map((row) => row.replace(/[a-z]/g, '.'))),
      ...(kind && { piece: pieceAt(kind, cells) }),
    });
  }

  give(kind) {
    return this.set({ piece: spawned(kind, -1) });
  }

  set(changes) {
    Object.assign(this.board, changes);
    return this;
  }

  /** All in the next tick. */
  do(...actions) {
    playNow(this.match, this.seat, ...actions.map((action) => ({ action })));
    return this;
  }

  wait(ticks) {
    this.match.runTo(this.match.tick + ticks);
    return this;
  }
}

/** Plays a match with a bot in each seat, until it ends or `untilTick` has passed. */
export function playBots(game, strengths, seed, { options, untilTick = Infinity } = {}) {
  const match = startMatch(game, { seats: strengths.length, seed, options });
  const [random, lookTicks] = [randomFrom(seed), strengths.map(() => 0)];
  let planned = [];
  while (!match.over && match.tick < untilTick) {
    strengths.forEach((strength, seat) => {
      if (lookTicks[seat] > match.tick) return;
      const view = match.rules.view(match.state, seat);
      const plan = tetrisBot.think({ view, seat, tick: match.tick, strength, random });
      planned.push(...plan.inputs.map(({ tick, input }) => [tick, seat, input]));
      lookTicks[seat] = plan.nextTick;
    });
    const nextTick = Math.min(...lookTicks);
    const due = planned.filter(([tick]) => tick <= nextTick).sort((a, b) => a[0] - b[0]);
    planned = planned.filter(([tick]) => tick > nextTick);
    for (const entry of due) match.append(entry);
    match.runTo(nextTick);
  }
  return match;
}
