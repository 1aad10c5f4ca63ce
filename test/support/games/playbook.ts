import { fullChart } from '../../../shared/games/maze/fog.ts';
import { viewOf } from '../../../shared/games/maze/race.ts';
import { NOWHERE } from '../../../shared/games/maze/racer.ts';
import { sheetOf } from '../../../shared/games/sudoku/state.ts';
import { DIRECTIONS, samePosition, step } from '../../../shared/grid.ts';
import { randomFrom } from './matches.ts';
import { wayOn } from './mazes.ts';
import { chooseTetrisAction } from './tetris-player.ts';

/** A turn towards the food that does not crash at once. */
export function chooseTurn(field, seat) {
  const [head = [0, 0]] = field.snakes[seat].body;
  const [food = head] = field.food;
  const isFree = ([x, y]) =>
    x >= 0 &&
    y >= 0 &&
    x < field.width &&
    y < field.height &&
    !field.snakes.some(({ body }) => body.some((cell) => samePosition(cell, [x, y])));
  const distance = ([x, y]) => Math.abs(x - food[0]) + Math.abs(y - food[1]);
  const safe = DIRECTIONS.filter((turn) => isFree(step(head, turn)));
  return safe.sort((a, b) => distance(step(head, a)) - distance(step(head, b)))[0] ?? 'up';
}

/**
 * What the contract suite has to know of each game:
 *
 * - `variants`: the options and numbers of seats to try, by mode;
 * - `goodInput`: a sensible input, so that random play gets somewhere;
 * - `ownPart`: the part of a view that a client predicts;
 * - `lifeOf`: changes when something happens to a seat that only the server can decide;
 * - `disturb`: changes every secret in a copy of the state.
 */
export const PLAYBOOK = {
  snake: {
    variants: {
      classic: [{ options: { speed: 'fast' } }, { options: { speed: 'slow' } }],
      battle: [
        { options: { speed: 'fast', wrap: true }, seats: 8 },
        { options: { speed: 'fast', rounds: 2 }, seats: 3 },
      ],
      arena: [
        { options: { speed: 'fast', wrap: true }, seats: 12 },
        { options: { speed: 'fast', size: 'small', minutes: 1 }, seats: 3 },
      ],
    },
    goodInput: (state, seat) => ({ turn: chooseTurn(state, seat) }),
    // New food is the server's secret, so a forecast cannot know how long the snake will grow.
    ownPart: ({ snakes }, seat) => [snakes[seat].body.slice(0, 3), snakes[seat].heading],
    disturb(state) {
      state.random = state.hatchery = randomFrom('other');
    },
    // Deaths and new starts come from the server alone.
    lifeOf: ({ snakes, round, roundEnd }, seat) => [snakes[seat].alive, round, roundEnd],
  },
  tetris: {
    variants: {
      classic: [{}],
      marathon: [{ options: { startLevel: 12 } }],
      sprint: [{ seats: 2 }],
      ultra: [{}],
      versus: [
        { seats: 2, options: { rounds: 3 } },
        { seats: 2, options: { rounds: 3, messiness: 50, multiplier: 1.5 } },
      ],
      dig: [{ options: { lines: 100 } }, { seats: 2, options: { lines: 10 } }],
    },
    goodInput({ boards, versus }, seat) {
      // One player throws the first round, so that play gets as far as the second.
      const throwsRound = versus?.round === 1 && seat === 1;
      return { action: throwsRound ? 'hardDrop' : chooseTetrisAction(boards[seat]) };
    },
    // New attacks, the end of a round and the next round's board come from the server alone.
    ownPart({ boards }, seat) {
      const board = boards[seat];
      if (!board.piece) return board.placed;
      return { ...board, queue: board.queue[0], incoming: undefined, limitTick: undefined };
    },
    disturb(state) {
      const { sequence, drawn } = state.supply;
      sequence.fill('O', Math.max(...drawn));
      state.supply.random = state.holes = randomFrom('other');
    },
  },
  maze: {
    variants: {
      race: [
        { options: { size: 'easy', algorithm: 'prim' } },
        { options: { size: 'easy', algorithm: 'prim' }, seats: 3 },
        { options: { size: 'easy', help: true }, seats: 2 },
        { options: { size: 'easy', algorithm: 'kruskal', fog: true, loops: true }, seats: 3 },
      ],
      centre: [
        { options: { fog: true }, seats: 5 },
        { options: { help: true }, seats: 2 },
      ],
      keys: [
        { options: { fog: true }, seats: 3 },
        { options: { help: true }, seats: 2 },
      ],
      treasure: [{}, { options: { seconds: 30 }, seats: 3 }],
    },
    goodInput(state, seat) {
      const { orders, running } = state.racers[seat];
      const move = orders.length > 0 || running ? undefined : wayOn(state, seat);
      return move ? { move } : { showPath: false };
    },
    // Quarter marks come from the server alone.
    ownPart: ({ racers }, seat) => ({ ...racers[seat], marks: undefined }),
    // A forecast stops at the edge of what has been seen.
    lifeOf: ({ fog, racers }, seat) => fog && racers[seat].steps >> 2,
    disturb(state, viewer) {
      if (state.racers[viewer]?.path !== 'shown') state.solutions = [];
      for (const stop of [state, state.exitStop, ...(state.keyStops ?? [])])
        stop?.distances?.fill(0);
      state.random &&= randomFrom('other');
      if (!state.fog) return;
      const { chart, racers } = viewOf(state, viewer);
      const cells = chart.flat().map((sides) => sides || 15);
      Object.assign(state, {
        maze: { ...state.maze, cells },
        chart: fullChart({ ...state.maze, cells }),
      });
      const lastUnseen = chart.flat().lastIndexOf(0);
      state.racers.forEach((racer, seat) => {
        if (seat === viewer) return;
        Object.assign(racer, { steps: 999, marks: [7], orders: [{ move: 'up' }] });
        if (racers[seat].at === NOWHERE) racer.at = lastUnseen;
      });
    },
  },
  sudoku: {
    variants: {
      race: [{ options: { level: 'easy' } }, { options: { level: 'hard' }, seats: 3 }],
      coop: [
        { options: { level: 'hard', help: true }, seats: 2 },
        { options: { level: 'hard' }, seats: 3 },
      ],
    },
    goodInput(state, seat, random) {
      // Arbitrary inputs would hardly ever be these.
      if (random.below(4) === 0)
        return random.pick([{ undo: true }, { redo: true }, { fillMarks: true }, { hint: 'next' }]);
      if (random.below(6) === 0) {
        const digit = 1 + random.below(6);
        const tools = [
          { markSelected: digit },
          { cornerSelected: digit },
          { colourSelected: digit },
        ];
        return random.pick([...tools, { mark: { cell: random.below(81), digit } }]);
      }
      const [{ digits }, { solution }] = [sheetOf(state, seat), state];
      const cell = Math.max(
        0,
        [...solution].findIndex((digit, at) => digits[at] !== digit),
      );
      return { place: { cell, digit: Number(solution[cell]) } };
    },
    // What show answer fills in comes from the server alone.
    ownPart: ({ sheet, own }) => [sheet, own],
    isPredictable: (input) => !input.showAnswer,
    // So do a teammate's moves.
    lifeOf: ({ isShared, seats, sheets }, seat) =>
      isShared && [sheets[0].startTick, seats.filter((_, other) => other !== seat)],
    disturb(state, viewer) {
      state.solution = '1'.repeat(81);
      state.reasonings.fill({ stage: 'why', advice: { kind: 'stuck', cell: 0, digit: 1 } });
      state.seats.forEach((own, seat) => {
        if (seat === viewer) return;
        Object.assign(own, { history: null, hint: { stage: 'asked' } });
        if (state.isShared) return;
        const sheet = state.sheets[seat];
        Object.assign(sheet, { digits: sheet.digits.replace(/\d/g, '5'), notes: [], authors: [] });
      });
    },
  },
};

/** Mostly sensible inputs, with arbitrary ones among them. */
export function someInput(match, seat, random, oneInHowManyIsWild = 8) {
  if (random.below(oneInHowManyIsWild) === 0) return random.pick(match.rules.inputs);
  return PLAYBOOK[match.rules.game].goodInput(match.state, seat, random);
}
