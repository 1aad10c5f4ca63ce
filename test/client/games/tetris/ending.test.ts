import { expect, it } from 'vitest';
import { doneOf, headlineOf } from '../../../../client/games/tetris/ending.ts';
import { tetrisMarathon, tetrisUltra } from '../../../../shared/games/tetris/modes.ts';
import { RULESETS } from '../../../../shared/games/tetris/rulesets.ts';
import { playNow, standingsOf, startMatch } from '../../../support/games/matches.ts';

const DROP = { action: 'hardDrop' };
const viewOf = (match) => match.rules.view(match.state, 0);
const headlineIn = (match) => headlineOf(RULESETS[match.rules.mode], viewOf(match).boards[0]);

function topOut(match, seat) {
  while (!match.outcomes()[seat].done) playNow(match, seat, DROP);
}

it('tells those who are out of an ultra race the places that they then get', () => {
  const match = startMatch(tetrisUltra, { seats: 3 });
  topOut(match, 0);
  playNow(match, 1, DROP, 'resign');
  expect([0, 1, 2].map((seat) => doneOf(match, viewOf(match), seat))).toEqual([
    { hasResigned: false, place: 1 },
    { hasResigned: true, place: 3 },
    undefined,
  ]);
  match.runTo(Infinity);
  expect(standingsOf(match).map(({ seat }) => seat)).toEqual([0, 2, 1]);
});

it('has words of its own for a run that was not lost', () => {
  const [finished, lost] = [startMatch(tetrisMarathon), startMatch(tetrisMarathon)];
  finished.state.boards[0].lines = 150;
  playNow(finished, 0, DROP);
  topOut(lost, 0);
  const timedOut = startMatch(tetrisUltra);
  timedOut.runTo(Infinity);
  expect([finished, lost, timedOut].map(headlineIn)).toEqual([
    'You cleared all 150 lines',
    undefined,
    'Time is up',
  ]);
});
