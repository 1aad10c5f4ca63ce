import { describe, expect, it, vi } from 'vitest';
import { range } from '../../../../shared/range.ts';
import { batchOf, finished } from '../../../support/server/batches.ts';
import { CupRoom, ULTRA } from '../../../support/server/cup-room.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';
import { TestClub } from '../../../support/server/test-club.ts';
import { openSite } from '../../../support/server/test-site.ts';

const [SPRINT, GOLD_SPRINT] = ['tetris-sprint', 50_000];

onEachDatabase((beforeEachTest) => {
  let location;
  beforeEachTest((opened) => ({ location } = opened));

  async function openHall() {
    const site = await openSite({}, '/', location);
    const { world } = site;
    let atMs = world.epochMs - 60_000;
    const score = ({ player }, board, value) => {
      const match = finished(player.id, value, ++atMs, {
        board,
        scoring: /sprint|maze/.test(board) ? 'time' : 'points',
      });
      return world.store.commit(batchOf({ finished: [match] }));
    };
    const [ann, bob, cat] = await Promise.all(
      ['Ann', 'Bob', 'Cat'].map((name) => site.join({ name })),
    );
    return { ...site, site, score, ann, bob, cat };
  }

  describe('the overview', () => {
    it('has every main board and nothing else, on a server where nobody has played', async () => {
      const { stranger } = await openHall();
      const { main, ...rest } = await stranger.get('api/hall');
      expect(main).toEqual(
        Array(9).fill(expect.objectContaining({ total: 0, record: null, you: null })),
      );
      expect([rest, await stranger.get('api/records'), await stranger.get('api/lately')]).toEqual([
        { overall: [], others: [] },
        { records: [] },
        { lately: [] },
      ]);
    });

    it('adds up places on the main boards, and lists the others that have a row', async () => {
      const { score, ann, bob, cat } = await openHall();
      await score(ann, SPRINT, GOLD_SPRINT);
      await score(bob, SPRINT, 70_000);
      await score(bob, 'tetris-ultra', 5000);
      await score(cat, 'tetris-ultra', 5000);
      await score(cat, 'tetris-classic', 9000);
      const { overall, main, others } = await bob.get('api/hall');
      expect(
        overall.map(({ rank, player, points, records, medals }) =>
          [rank, player.name, points, records, ...Object.values(medals)].join(' '),
        ),
      ).toEqual(['1 Bob 45 1 1 1 0', '2 Ann 25 1 0 0 1', '2 Cat 25 1 1 0 0']);
      expect(main.find(({ board }) => board.id === SPRINT)).toMatchObject({
        total: 2,
        record: { player: ann.player },
        you: { rank: 2 },
      });
      expect(others).toMatchObject([{ board: { id: 'tetris-classic' }, score: 9000 }]);
      expect(
        (await bob.get('api/records')).records.map(
          ({ board, player }) => `${board} ${player.name}`,
        ),
      ).toEqual(['tetris-classic Cat', 'tetris-sprint Ann', 'tetris-ultra Bob']);
    });

    it('shows ten, and then the one who asks', async () => {
      const { score, join } = await openHall();
      const players = await Promise.all(range(20).map(() => join()));
      for (const [place, client] of players.entries()) await score(client, SPRINT, 60_000 + place);
      const ranksFor = async (place) =>
        (await players[place].get('api/hall')).overall.map(({ rank }) => rank).slice(9);
      expect([await ranksFor(12), await ranksFor(19)]).toEqual([[10, 13], [10]]);
      expect((await players[19].get('api/hall')).main.find(({ you }) => you).you.rank).toBe(20);
    });
  });

  describe('Lately', () => {
    const newsFor = async (client, query = '') =>
      (await client.get(`api/lately${query}`)).lately.map(
        ({ kind, player }) => `${player.name} ${kind}`,
      );

    it('starts with who has beaten your best, until you take it back', async () => {
      const { score, ann, bob, cat, stranger } = await openHall();
      await score(cat, SPRINT, GOLD_SPRINT);
      await score(ann, SPRINT, 90_000);
      await score(bob, SPRINT, 80_000);
      await score(cat, 'tetris-ultra', 100);
      expect(await newsFor(ann)).toEqual(['Bob beaten', 'Cat record', 'Cat record']);
      expect(await newsFor(stranger)).toEqual(['Cat record', 'Cat record']);
      await score(ann, SPRINT, GOLD_SPRINT + 1);
      expect(await newsFor(ann)).toEqual(['Ann gold', 'Cat record', 'Cat record']);
    });

    it('follows a rename, a ban and a deletion', async () => {
      const { score, ann, bob, cat, world } = await openHall();
      for (const [nth, client] of [ann, bob, cat].entries())
        await score(client, SPRINT, GOLD_SPRINT - nth);
      await world.store.setBanned(cat.player.id, true, world.epochMs);
      await bob.request('PATCH', 'api/players/me', { name: 'Robert' });
      expect(await newsFor(ann)).toEqual(['Robert beaten', 'Ann gold']);
      await bob.request('DELETE', 'api/players/me');
      expect(await newsFor(ann)).toEqual(['Ann record']);
    });

    it("tells of a cup's winner, and of a club's doings only inside it", async () => {
      const { site, world, score, bob, stranger } = await openHall();
      const club = await TestClub.open({ site });
      const [pupil] = await club.list('Pia');
      await club.admit(bob);
      await score(bob, SPRINT, 90_000);
      await score(pupil, SPRINT, 80_000);
      await club.playCup(pupil, bob);
      const room = await CupRoom.open(['Dan', 'Eve'], { rounds: [ULTRA] }, world);
      await room.start();
      await room.finishRound({ Eve: 7 });
      await vi.waitFor(async () => {
        await world.pass(1000);
        expect((await newsFor(stranger)).sort()).toEqual(['Bob record', 'Eve cup', 'Eve record']);
      }, 10_000);
      expect((await newsFor(bob, `?club=${club.id}`)).sort()).toEqual([
        'Pia beaten',
        'Pia cup',
        'Pia record',
      ]);
      expect(
        (await bob.get(`api/hall?club=${club.id}`)).overall.map(({ player }) => player.name),
      ).toEqual(['Pia', 'Bob']);
    });
  });

  describe('a challenge', () => {
    async function setChallenge() {
      const club = await TestClub.open({ location });
      const ann = await club.join({ name: 'Ann' });
      const matchId = await club.playAlone(ann);
      const path = `api/challenges/${matchId}/${ann.player.id}`;
      async function begin(client, drops) {
        const socket = client.connect((await client.request('POST', path)).body.code);
        await socket.until('room');
        await club.world.pass(1000);
        socket.send({ type: 'start' });
        const { view } = await club.passUntil(socket, 'view');
        for (const _ of range(drops)) socket.send({ type: 'input', input: { action: 'hardDrop' } });
        await club.passUntil(socket, 'view', (now) => now.view.boards[0].placed === drops);
        return { socket, view };
      }
      const end = ({ socket }) => {
        socket.send({ type: 'resign' });
        return club.passUntil(socket, 'result');
      };
      const table = async (client = ann) =>
        (await client.get(path)).entries.map(({ rank, player }) => `${rank} ${player.name}`);
      return { club, ann, matchId, path, begin, end, table };
    }

    it('for points is played on the same seed, ranks first attempts, and counts on no leaderboard', async () => {
      const { club, matchId, begin, end, table } = await setChallenge();
      const [bob, cat] = [await club.join({ name: 'Bob' }), await club.join({ name: 'Cat' })];
      const result = await end(await begin(bob, 2));
      await end(await begin(cat, 3));
      await end(await begin(bob, 5));
      expect(await table()).toEqual(['1 Cat', '2 Bob', '3 Ann']);
      expect(result.standings[0]).toMatchObject({ board: null, unranked: 'challenge' });
      const seeds = await Promise.all(
        [matchId, result.matchId].map(async (id) => (await club.world.replay(id)).seed),
      );
      expect([seeds[1], (await bob.get('api/leaderboards/tetris-ultra')).total]).toEqual([
        seeds[0],
        1,
      ]);
    });

    it('gives no second first attempt to someone who has looked and left', async () => {
      const { club, path, begin, end } = await setChallenge();
      const bob = await club.join({ name: 'Bob' });
      await (await begin(bob, 0)).socket.close();
      await club.world.pass(1000);
      await end(await begin(bob, 4));
      expect((await bob.get(path)).you.score ?? 0).toBe(0);
    });

    it('counts the attempt that began first, though a later one ends sooner', async () => {
      const { club, path, begin, end } = await setChallenge();
      const bob = await club.join({ name: 'Bob' });
      const { socket } = await begin(bob, 1);
      const { score } = socket.last('view').view.boards[0];
      await end(await begin(bob, 4));
      const again = bob.connect(socket.last('room').code);
      await again.until('room');
      await end({ socket: again });
      expect((await bob.get(path)).you.score).toBe(score);
    });

    it('hides listed members from outsiders, and goes with its challenger', async () => {
      const { club, ann, path, begin, end, table } = await setChallenge();
      const [pupil] = await club.list('Pia');
      await end(await begin(pupil, 2));
      expect([await table(), await table(club.owner)]).toEqual([['1 Ann'], ['1 Pia', '2 Ann']]);
      const own = `api/challenges/${await club.playAlone(pupil)}/${pupil.player.id}`;
      for (const method of ['GET', 'POST'])
        expect((await ann.request(method, own)).status).toBe(404);
      await ann.request('DELETE', 'api/players/me');
      expect((await pupil.request('GET', path)).status).toBe(404);
    });
  });
});
