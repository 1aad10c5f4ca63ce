import { describe, expect, it } from 'vitest';
import { batchOf, finished } from '../../../../support/server/batches.ts';
import { onEachDatabase } from '../../../../support/server/each-database.ts';
import { answerOf, TestClub } from '../../../../support/server/test-club.ts';

onEachDatabase((beforeEachTest) => {
  let location;
  beforeEachTest((opened) => ({ location } = opened));

  it('ranks every leaderboard and daily among the members alone', async () => {
    const club = await TestClub.open({ location });
    const [[ann], bob, eve] = [
      await club.list('Ann'),
      await club.admit(await club.join({ name: 'Bob' })),
      await club.join({ name: 'Eve' }),
    ];
    await eve.request('POST', `api/club-links/${club.link}`);
    const scores = [
      [eve, 30],
      [ann, 20],
      [bob, 10],
    ].flatMap(([{ player }, score]) => [
      finished(player.id, score, club.world.epochMs, { board: 'tetris-ultra' }),
      finished(player.id, score, club.world.epochMs, {
        board: 'tetris-daily',
        daily: '2026-01-01',
      }),
    ]);
    await club.world.store.commit(batchOf({ finished: scores }));
    const ranks = async (path) =>
      (await bob.get(path)).entries.map(({ rank, player }) => `${rank} ${player.name}`);
    for (const path of [
      'leaderboards/tetris-ultra?',
      'leaderboards/tetris-ultra?period=week',
      'leaderboards/tetris-daily?',
      'dailies/table?',
    ]) {
      expect(await ranks(`api/${path}`)).toEqual(['1 Eve', '2 Bob']);
      expect(await ranks(`api/${path}&club=${club.id}`)).toEqual(['1 Ann', '2 Bob']);
      expect(answerOf(await eve.request('GET', `api/${path}&club=${club.id}`))).toBe('no_club');
    }
    expect((await bob.get(`api/players/${ann.player.id}`)).bests).toMatchObject([
      { rank: 1, total: 2, score: 20 },
    ]);
  });

  describe('a season', () => {
    async function afterThreeCups() {
      const club = await TestClub.open({ location });
      const [ann, ming, sum] = await club.list('Ann', '王小明', '=1+1');
      const cups = [];
      for (const order of [
        [ann, ming, sum],
        [ming, sum],
        [sum, ann, ming],
      ])
        cups.push(await club.playCup(...order));
      const rows = async (query = '') =>
        (await ann.get(`${club.path}/season${query}`)).table.map(
          ({ place, player, points, total }) =>
            `${place} ${player.name} ${points.join()} = ${total}`,
        );
      return { club, ann, cups, rows };
    }

    it("is filled by the cups in the club's room, of which the best count", async () => {
      const { club, ann, cups, rows } = await afterThreeCups();
      expect(await rows()).toEqual([
        '1 王小明 67,100,34 = 201',
        '2 =1+1 34,50,100 = 184',
        '3 Ann 100,,67 = 167',
      ]);
      await club.owner.request('PATCH', `${club.path}/seasons/1`, { best: 2 });
      expect(await rows()).toEqual([
        '1 Ann 100,,67 = 167',
        '1 王小明 67,100,34 = 167',
        '3 =1+1 34,50,100 = 150',
      ]);
      await club.owner.request('PATCH', `${club.path}/cups/${cups[0].cupId}`, { struck: true });
      expect((await ann.get(`${club.path}/season.csv`)).split('\r\n')).toEqual([
        'Place,Name,Cup 2 (2026-01-01),Cup 3 (2026-01-01),Total',
        "1,'=1+1,50,100,150",
        '2,王小明,100,34,134',
        '3,Ann,,67,67',
        '',
      ]);
    });

    it('is not rewritten by who joins or leaves later', async () => {
      const { club, ann, rows } = await afterThreeCups();
      const bob = await club.admit(await club.join({ name: 'Bob' }));
      await club.playCup(bob, ann);
      await club.owner.request('POST', `${club.path}/seasons`);
      const before = await rows('?number=1');
      await club.list('Newcomer');
      const removal = await club.owner.request('DELETE', `${club.path}/members/${bob.player.id}`);
      expect([removal.status, await rows('?number=1')]).toEqual([204, before]);
    });

    it('stays when the next begins, and a second press begins no third', async () => {
      const { club, ann, rows } = await afterThreeCups();
      const before = await rows();
      for (const _ of [1, 2])
        expect((await club.owner.request('POST', `${club.path}/seasons`)).body.number).toBe(2);
      await club.playCup(ann);
      expect([await rows('?number=1'), (await rows())[0]]).toEqual([before, '1 Ann 100 = 100']);
    });
  });
});
