import { describe, expect, it } from 'vitest';
import { batchOf, finished } from '../../../../support/server/batches.ts';
import { onEachDatabase } from '../../../../support/server/each-database.ts';
import { admissionOf, answerOf, TestClub } from '../../../../support/server/test-club.ts';

const SECRET = 'Zebedee';

onEachDatabase((beforeEachTest) => {
  let location, db;
  beforeEachTest((opened) => ({ location, db } = opened));

  /** A listed member who has played alone, in a cup of their own, and against a linked member. */
  async function setScene() {
    const club = await TestClub.open({ location, settings: { RATE_LIMIT: 'off' } });
    const other = await TestClub.open({ site: club, owner: 'Other' });
    const [[pupil], linked] = [
      await club.list(SECRET),
      await club.admit(await club.join({ name: 'Linked' })),
    ];
    const [lone, own, shared] = [
      await club.playAlone(pupil),
      await club.playCup(pupil),
      await club.playCup(linked, pupil),
    ];
    const daily = finished(pupil.player.id, 5, club.world.epochMs, {
      board: 'tetris-daily',
      daily: '2026-01-01',
    });
    Object.assign(daily.replay, { game: 'tetris', mode: 'ultra' });
    await club.world.store.commit(batchOf({ finished: [daily] }));
    const applicant = await club.join();
    await applicant.request('POST', `api/club-links/${club.link}`);
    const outsiders = [club.stranger, ...(await other.list('Neighbour')), applicant];
    return { club, pupil, linked, lone, own, shared, outsiders };
  }

  /** Every GET route and page, with everything that it could be about in its path and its query. */
  async function everyAddress({ club, pupil, linked, lone, own, shared }) {
    const things = [
      pupil.player.id,
      linked.player.id,
      lone,
      own.matchId,
      own.cupId,
      shared.matchId,
      shared.cupId,
      shared.code,
      club.id,
      club.link,
      'tetris-ultra',
      'tetris-daily',
    ];
    const { paths } = await club.owner.get('api/openapi.json');
    const addresses = Object.keys(paths)
      .filter((path) => paths[path].get && !/^\/(ws|assets|app)\/|openapi/.test(path))
      .flatMap((path) =>
        things.map((thing) =>
          path
            .slice(1)
            .replace('{board}', 'tetris-ultra')
            .replace(/\{\w+\}/g, thing),
        ),
      )
      .map((path) => `${path}?ids=${pupil.player.id}`);
    return [...new Set(addresses)].flatMap((address) =>
      /leaderboards|dailies/.test(address) ? [address, `${address}&club=${club.id}`] : address,
    );
  }

  async function addressesThatShow(text, client, addresses) {
    const showing = [];
    for (const address of addresses) {
      const reply = await fetch(new URL(address, client.url), { headers: client.headers });
      if ((await reply.text()).includes(text)) showing.push(address);
    }
    return showing;
  }

  describe('a listed member', () => {
    it('is named by no route, page or export outside their club', async () => {
      const scene = await setScene();
      const addresses = await everyAddress(scene);
      expect((await addressesThatShow(SECRET, scene.linked, addresses)).length).toBeGreaterThan(15);
      for (const outsider of scene.outsiders)
        expect(await addressesThatShow(SECRET, outsider, addresses)).toEqual([]);

      await scene.linked.request('DELETE', `${scene.club.path}/members/${scene.linked.player.id}`);
      expect(await addressesThatShow(SECRET, scene.linked, addresses)).toEqual([]);
      for (const table of ['players', 'matches', 'replays', 'cups'])
        expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toContain(
          SECRET,
        );
    });

    it('shows to outsiders only as a dash, in what they played with someone who is public', async () => {
      const scene = await setScene();
      const { club, pupil, linked, shared } = scene;
      const showing = await addressesThatShow(
        pupil.player.id,
        club.stranger,
        await everyAddress(scene),
      );
      expect(showing.map((address) => address.split('?')[0]).sort()).toEqual(
        [
          'api/names',
          `api/cups/${shared.cupId}`,
          `api/matches/${shared.matchId}`,
          `api/matches/${shared.matchId}/replay`,
          `api/players/${linked.player.id}/cups`,
          `api/players/${linked.player.id}/matches`,
        ].sort(),
      );
      expect((await club.stranger.get('api/leaderboards/tetris-ultra')).total).toBe(1);
    });
  });
});

it('lets a listed member into no other room, and nobody else into theirs', async () => {
  const club = await TestClub.open();
  const other = await TestClub.open({ site: club, owner: 'Other' });
  const [[pupil, classmate], stranger] = [await club.list(SECRET, 'Classmate'), await club.join()];
  const [own, open] = [
    await pupil.createRoom('maze', 'race'),
    await stranger.createRoom('maze', 'race'),
  ];
  const socket = pupil.connect(own);
  await socket.until('room');
  socket.send({ type: 'policy', listed: true, locked: false });
  expect((await socket.until('error')).code).toBe('listed_member');
  const tries = [
    [pupil, open],
    [pupil, await other.openRoom()],
    [stranger, own],
    [classmate, own],
    [other.owner, await club.openRoom()],
  ];
  for (const query of ['', '&watch=1']) {
    const sockets = tries.map(([client, code]) => client.connect(code, query));
    expect(await Promise.all(sockets.map(admissionOf))).toEqual([
      'listed_member',
      'not_member',
      'locked',
      'locked',
      'not_member',
    ]);
    expect(JSON.stringify(sockets.map(({ messages }) => messages))).not.toContain(SECRET);
  }
});

it("keeps a club's room to its members across a restart", async () => {
  const club = await TestClub.open();
  const code = await club.openRoom();
  await club.world.restart({ clean: false });
  expect((await club.world.join('Eve', code)).error.code).toBe('not_member');
});

it("offers a listed member's ghost, under their name, only inside the club", async () => {
  const club = await TestClub.open();
  const [[pupil, classmate], stranger] = [await club.list(SECRET, 'Classmate'), await club.join()];
  const run = finished(pupil.player.id, 9000, club.world.epochMs, {
    board: 'tetris-sprint',
    scoring: 'time',
  });
  Object.assign(run.replay, { game: 'tetris', mode: 'sprint', log: [] });
  await club.world.store.commit(batchOf({ finished: [run] }));
  const race = (client) =>
    client.request('POST', 'api/ghosts', { matchId: run.replay.id, playerId: pupil.player.id });
  expect(answerOf(await race(stranger))).toBe('no_ghost');
  const { seats } = await classmate.connect((await race(classmate)).body.code).until('room');
  expect(seats.map(({ player }) => player.name)).toEqual(['Classmate', SECRET]);
});
