import { describe, expect, it } from 'vitest';
import { headline } from '../../../../client/room/result/headline.ts';
import { ratingStatus } from '../../../../client/room/result/rating-status.ts';
import { Tally } from '../../../../server/rooms/people/tally.ts';

const [RACE, ROUNDS, POINTS] = ['time', 'rounds', 'points'].map((scoring) => ({ scoring }));
const TEAM = { scoring: 'time', isCooperative: true };

/** From "1:900 2:- 3:0!": a place and a score, with - for no finish and ! for giving up. */
const standingsFrom = (text) =>
  text.split(' ').map((word, seat) => ({
    seat,
    player: { id: `p${seat}` },
    place: parseInt(word),
    score: word.includes('-') ? null : parseInt(word.split(':')[1]),
    ...(word.endsWith('!') && { resigned: true }),
  }));

describe('the headline and the tally', () => {
  it.each([
    ['a race with a finish', RACE, '1:900 2:-', ['You won', 'You came 2nd'], [1, 0]],
    ['a race that was ended early', RACE, '1:- 2:-', ['Nobody finished'], [0, 0]],
    ['a race that two finish together', RACE, '1:900 1:900', ['A dead heat'], [0, 0]],
    ['an idle racer above a helped finisher', RACE, '1:- 2:900', ['Nobody won'], [0, 0]],
    ['a match that the rival gave up', ROUNDS, '1:0 2:0!', ['You won', 'You came 2nd'], [1, 0]],
    ['a match that was ended level', ROUNDS, '1:1 1:1', ['Nobody won'], [0, 0]],
    ['0–0 after a third gave up', ROUNDS, '1:0 1:0 3:0!', ['Nobody won'], [0, 0, 0]],
    ['a match that all gave up', POINTS, '1:50! 2:10!', ['Nobody won'], [0, 0]],
    ['a shared lead', POINTS, '1:50 1:50 3:10', ['You tied for first', 'You came 3rd'], [1, 1, 0]],
    ['a team that one left, unfinished', TEAM, '1:- 2:-!', ['Not finished'], [0, 0]],
    [
      'a team that one left, finished',
      TEAM,
      '1:900 2:-!',
      ['You did it together', 'The others finished it'],
      [0, 0],
    ],
    ['a lone run', POINTS, '1:50', ['Game over'], [0]],
  ])('agree on %s', (_, terms, text, headlines, wins) => {
    const [standings, tally] = [standingsFrom(text), new Tally()];
    tally.count({ matchId: 'm', standings }, terms);
    expect([...new Set(standings.map((own) => headline(standings, own, terms)))]).toEqual(
      headlines,
    );
    expect(standings.map(({ player }) => tally.winsOf(player.id))).toEqual(wins);
  });
});

it.each([
  [[undefined, undefined], 'rated'],
  [['unfinished', undefined], 'rated'],
  [[undefined, 'absent', undefined], 'rated'],
  [[undefined, 'absent'], 'rivals_absent'],
  [['no_rivals', 'absent'], 'rivals_absent'],
  [['absent', undefined], 'unrated'],
  [['help_allowed', 'absent'], 'unrated'],
  [[undefined], 'unrated'],
])('with the reasons %j, the first player’s match is %s', (reasons, status) => {
  const standings = reasons.map((unranked, seat) => ({ player: { id: `p${seat}` }, unranked }));
  expect(ratingStatus({ isRated: true }, standings, standings[0])).toBe(status);
});
