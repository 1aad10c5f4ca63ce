import {
  tetrisDig,
  tetrisSprint,
  tetrisUltra,
  tetrisVersus,
} from '../../shared/games/tetris/modes.ts';
import { placingsOf } from '../../shared/match/standings.ts';
import { TICKS_PER_SECOND } from '../../shared/match/time.ts';
import { range } from '../../shared/range.ts';
import { playWithBots } from '../support/games/bots.ts';
import { startMatch } from '../support/games/matches.ts';

// The expert bot against the hard one. It fails unless the expert wins four matches in five.

const MATCHES = Number(process.argv[2] ?? 200);
const sum = (values) => values.reduce((total, value) => total + value, 0);

const startMs = performance.now();
const duels = range(MATCHES).map((seed) => {
  const seats = seed % 2 === 0 ? [0, 1] : [1, 0];
  const strengths = seats.map((seat) => ['expert', 'hard'][seat]);
  const match = playWithBots(startMatch(tetrisVersus, { seed, seats: 2 }), strengths);
  const spins = [...match.log].filter(
    ([, seat, { action }]) => seat === seats[0] && action === 'sonicDrop',
  );
  const [expert, hard] = seats.map((seat) => match.state.boards[seat]);
  return { isWon: placingsOf(match)[0].seat === seats[0], spins: spins.length, expert, hard };
});
const msPerPiece = (performance.now() - startMs) / sum(duels.map(({ expert }) => expert.placed));
const wins = duels.filter(({ isWon }) => isWon).length;
console.log(
  `The expert won ${wins} of ${MATCHES}, taking at most ${msPerPiece.toFixed(1)} ms a piece`,
);
console.log(
  `It made ${(sum(duels.map(({ spins }) => spins)) / MATCHES).toFixed(1)} T-spins a match`,
);
for (const strength of ['expert', 'hard']) {
  const boards = duels.map((duel) => duel[strength]);
  const ticks = sum(
    boards.map(
      ({ earlierTicks, startTick, endTick }, at) =>
        earlierTicks + (endTick ?? duels[at].hard.endTick ?? duels[at].expert.endTick) - startTick,
    ),
  );
  const placed = sum(boards.map((board) => board.placed));
  const [speed, attack] = [
    (placed * TICKS_PER_SECOND) / ticks,
    sum(boards.map((board) => board.attack)) / placed,
  ];
  const alone = [tetrisSprint, tetrisDig, tetrisUltra].map((mode) => {
    const scores = range(5).map(
      (seed) => placingsOf(playWithBots(startMatch(mode, { seed }), [strength]))[0].score,
    );
    return `${mode.name} ${scores.sort((a, b) => a - b)[2]}`;
  });
  console.log(
    `${strength}: ${speed.toFixed(2)} pieces a second, ${attack.toFixed(2)} attack a piece; ${alone.join(', ')}`,
  );
}
if (wins < 0.8 * MATCHES) process.exitCode = 1;
