import { expect, it } from 'vitest';
import { seasonPointsOf, seasonTableOf } from '../../../shared/ranking/season.ts';

const rowOf = (id) => ({ player: { id } });

it('scores a cup by place, and gives nothing to someone who never scored', () => {
  const table = [300, 200, 0].map((total, at) => ({ ...rowOf('ABC'[at]), place: at + 1, total }));
  expect(seasonPointsOf(table)).toEqual({ A: 100, B: 67, C: 0 });
});

it('counts the best cups only, so that a missed week does no harm, and none that is struck out', () => {
  const cups = [{ A: 100, B: 50 }, { B: 50, C: 100 }, { A: 50, B: 100 }, { C: 100 }];
  const table = seasonTableOf(
    [...'CBA'].map(rowOf),
    cups.map((pointsById, at) => ({ pointsById, struck: at === 3 })),
    2,
  );
  expect(
    table.map(
      ({ place, player, total, counts }) =>
        `${place} ${player.id} ${total} ${counts.map(Number).join('')}`,
    ),
  ).toEqual(['1 B 150 1010', '1 A 150 1010', '3 C 100 0100']);
});
