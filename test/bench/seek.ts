import { cpus } from 'node:os';
import { Playback } from '../../client/replay/playback.ts';
import { openSides } from '../../shared/games/maze/maze.ts';
import { mazeRace } from '../../shared/games/maze/modes.ts';
import { snakeArena } from '../../shared/games/snake/modes.ts';
import { sudokuRace } from '../../shared/games/sudoku/modes.ts';
import { tetrisVersus } from '../../shared/games/tetris/modes.ts';
import { TICKS_PER_SECOND } from '../../shared/match/time.ts';
import { range } from '../../shared/range.ts';
import { playWithBots } from '../support/games/bots.ts';
import { finish, randomFrom, startMatch } from '../support/games/matches.ts';
import { chooseTurn } from '../support/games/playbook.ts';
import { loadSeekable } from '../support/games/replays.ts';
import { playEvery } from './long-matches.ts';

const LAST_TICK = 10 * 60 * TICKS_PER_SECOND;

const random = randomFrom('benchmark');

/** Every racer runs all the time, and is too lost to finish. */
function foggyMaze(options) {
  const match = startMatch(mazeRace, { seats: 40, options: { ...options, fog: true } });
  return playEvery(5, LAST_TICK, match, ({ maze, racers }, seat) => {
    const { at, running, orders } = racers[seat];
    return !running && orders.length === 0 && { run: random.pick(openSides(maze, at)) };
  });
}

const MATCHES = {
  'Tetris versus, 8 hard bots': () =>
    playWithBots(
      startMatch(tetrisVersus, { seats: 8, options: { rounds: 9 } }),
      Array(8).fill('hard'),
      LAST_TICK,
    ),
  'Snake arena, 32 fast snakes': () =>
    playEvery(
      6,
      LAST_TICK,
      startMatch(snakeArena, { seats: 32, options: { speed: 'fast', size: 'large', minutes: 10 } }),
      (field, seat) => {
        const { alive, heading } = field.snakes[seat];
        const turn = alive ? chooseTurn(field, seat) : heading;
        return turn !== heading && { turn };
      },
    ),
  'Foggy maze, 50 × 50, 40 racers': () => foggyMaze({ size: 'hard' }),
  'Foggy maze, 200 × 200, 40 racers': () => foggyMaze({ width: 200, height: 200 }),
  'Sudoku race, 40 players': () =>
    playEvery(
      60,
      LAST_TICK,
      startMatch(sudokuRace, { seats: 40, options: { level: 'hard' } }),
      () => ({
        place: { cell: random.below(81), digit: random.below(10) },
      }),
    ),
};

/** By the clock, and in the CPU time of all the process's threads. */
function timed(work) {
  const [startMs, startUsage] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(startUsage);
  return { result, clockMs: performance.now() - startMs, cpuMs: (user + system) / 1000 };
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.round(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, slowest ${at(1)} ms`;
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
for (const [name, play] of Object.entries(MATCHES)) {
  const replay = finish(play());
  const loaded = timed(() => loadSeekable(replay));
  const playback = new Playback(loaded.result);
  // The last tick of every second, which includes those that lie furthest from a keyframe.
  const seconds = Math.floor(replay.ticks / TICKS_PER_SECOND);
  const seeks = random.shuffled(range(seconds)).map((second) =>
    timed(() => {
      playback.seek((second + 1) * TICKS_PER_SECOND - 1);
      playback.scene();
    }),
  );
  console.log(`${name}: ${seconds} s, ${replay.log.length} entries`);
  console.log(`  open: ${loaded.clockMs.toFixed(0)} ms, CPU ${loaded.cpuMs.toFixed(0)} ms`);
  console.log(`  seek: ${spread(seeks.map(({ clockMs }) => clockMs))}`);
  console.log(`  seek, CPU: ${spread(seeks.map(({ cpuMs }) => cpuMs))}`);
}
