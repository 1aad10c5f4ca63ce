import { MODES } from '../../shared/games/registry.ts';
import { placingsOf } from '../../shared/match/standings.ts';
import { range } from '../../shared/range.ts';
import { playWithBots } from '../support/games/bots.ts';
import { startMatch } from '../support/games/matches.ts';

// Works the medals out from the bots' play, and fails if a mode has others.

const SEEDS = 11;
const LAST_TICK = 30 * 60 * 60;
/** A beginner is slower than even the easy bot. */
const BEGINNER = 1.5;
/** The snake bot is as good at any speed, and people are not. */
const SHARE_AT_SPEED = { slow: 1, medium: 0.8, fast: 0.5 };

function medianScore(mode, options, strength) {
  const scores = range(SEEDS).map((seed) => {
    const match = playWithBots(
      startMatch(mode, { options, seed, seats: 1 }),
      [strength],
      LAST_TICK,
    );
    return placingsOf(match)[0].score ?? Infinity;
  });
  return scores.sort((a, b) => a - b)[Math.floor(SEEDS / 2)];
}

/** To two figures, and to what a score can be. */
function rounded(score, step) {
  return Math.max(step, step * Math.round(Number(score.toPrecision(2)) / step));
}

function derive(mode, options) {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((strength) =>
    medianScore(mode, options, strength),
  );
  const isTime = mode.rules.scoring === 'time';
  const scores = {
    bronze: isTime ? easy * BEGINNER : easy / BEGINNER,
    silver: medium,
    gold: Math.sqrt(medium * hard),
  };
  const [share, step] = [
    SHARE_AT_SPEED[options.speed] ?? 1,
    isTime ? 1000 : mode.game === 'snake' ? 10 : 1,
  ];
  const medals = Object.entries(scores).map(([medal, score]) => [
    medal,
    rounded(score * share, step),
  ]);
  return { bots: [easy, medium, hard], medals: Object.fromEntries(medals) };
}

for (const mode of MODES.filter(({ game, takesBots }) => takesBots || game === 'snake')) {
  for (const { id, options, medals: stated } of mode.leaderboards) {
    const { bots, medals } = derive(mode, options);
    const isSame = JSON.stringify(medals) === JSON.stringify(stated);
    console.log(id, `bots ${bots}; medals ${Object.values(medals)}`, isSame ? '' : 'DIFFERS');
    if (!isSame) process.exitCode = 1;
  }
}
