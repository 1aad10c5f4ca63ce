import { openSides } from '../../shared/games/maze/maze.ts';
import { mazeRace } from '../../shared/games/maze/modes.ts';
import { snakeArena } from '../../shared/games/snake/modes.ts';
import { sudokuRace } from '../../shared/games/sudoku/modes.ts';
import { tetrisVersus } from '../../shared/games/tetris/modes.ts';
import { playWithBots } from '../support/games/bots.ts';
import { randomFrom, startMatch } from '../support/games/matches.ts';
import { chooseTetrisAction } from '../support/games/tetris-player.ts';

const random = randomFrom('benchmark');

/** Asks `choose` for each seat's input, if it has one, every so many ticks. */
export function playEvery(ticks, lastTick, match, choose) {
  while (!match.over && match.tick < lastTick) {
    for (const seat of match.players.keys()) {
      const input = choose(match.state, seat);
      if (input) match.append([match.tick + 1, seat, input]);
    }
    match.runTo(match.tick + ticks);
  }
  return match;
}

/** Under the first rules, which the baseline can run too. */
const startFirst = (mode, how) => startMatch({ ...mode, rules: mode.versions[0] }, how);

/** One match of each game, played at a person's pace up to `lastTick`. */
export function longMatches(lastTick, seed) {
  const snake = startFirst(snakeArena, { seats: 4, options: { minutes: 10 }, seed });
  const tetris = startFirst(tetrisVersus, { seats: 2, options: { rounds: 9 }, seed });
  const maze = startFirst(mazeRace, { seats: 4, options: { size: 'hard', fog: true }, seed });
  const sudoku = startFirst(sudokuRace, { seats: 2, options: { level: 'hard' }, seed });
  const entriesAndMarks = sudokuRace.rules.inputs.filter((input) => input.place ?? input.mark);
  return [
    playWithBots(snake, Array(4).fill('medium'), lastTick),
    playEvery(12, lastTick, tetris, ({ boards }, seat) => ({
      action: chooseTetrisAction(boards[seat]),
    })),
    playEvery(15, lastTick, maze, ({ maze, racers }, seat) => ({
      move: random.pick(openSides(maze, racers[seat].at)),
    })),
    playEvery(90, lastTick, sudoku, () => random.pick(entriesAndMarks)),
  ];
}
