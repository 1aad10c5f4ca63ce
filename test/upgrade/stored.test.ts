import { readFileSync } from 'node:fs';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { JsonClient } from '../support/server/json-client.ts';
import { startPostgres } from '../support/services/postgres.ts';
import { postgresPath } from '../support/services/programs.ts';
import { atLeast } from './compatible.ts';
import { copyOf, Release, runCommand } from './releases.ts';
import { ask, enter, passUntil, untilPlaying, walk } from './scenes.ts';

describe('on SQLite', () => {
  storedSuite((release) => copyOf(release.pathOf('gridhall.db')));
});

describe.skipIf(!postgresPath)('on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  storedSuite(async (release) => {
    const url = await postgres.newDatabase();
    const client = new pg.Client(url);
    await client.connect();
    await client.query(readFileSync(release.pathOf('postgres.sql'), 'utf8'));
    await client.end();
    return { location: { url }, settings: { DATABASE_URL: url } };
  });
});

function storedSuite(copyDatabase) {
  describe.each(Release.all())('the database of release $name', (release) => {
    const { account, tokens, answers, save, parked, open } = release.read('database');

    async function openCopy() {
      const { location, settings } = await copyDatabase(release);
      const { world, url, stranger } = await release.openSite({}, location);
      onTestFinished(() => world.store.close());
      const as = (name) => Object.assign(new JsonClient(url), { token: tokens[name] });
      return {
        world,
        stranger,
        as,
        async reenter({ code, players, room }) {
          const sockets = await enter(code, ...players.map(as));
          expect(sockets[0].last('room')).toMatchObject(room);
          return sockets;
        },
        /** A lone player's game waits for their word. */
        async resume(socket) {
          socket.send({ type: 'resume' });
          await untilPlaying(world, [socket]);
        },
        async resultOf(socket) {
          await passUntil(world, () => socket.last('result'));
          return socket.last('result');
        },
        async expectReplaysToVerify() {
          const { code, stdout, stderr } = await runCommand(
            { args: ['admin', 'verify'] },
            settings,
          );
          expect(code, stdout + stderr).toBe(0);
        },
      };
    }

    it('signs its account in, and answers with the results, ratings and puzzles that it had', async () => {
      const { stranger, expectReplaysToVerify } = await openCopy();
      const ann = Object.assign(stranger, await ask(stranger, 'POST', 'api/session', account));
      for (const [path, answer] of Object.entries(answers)) {
        expect(await ask(ann, 'GET', path), path).toEqual(atLeast(answer));
      }
      await expectReplaysToVerify();
    });

    it('loads its named save', async () => {
      const ann = (await openCopy()).as(account.name);
      const { code } = await ask(ann, 'POST', `api/players/me/saves/${save.id}/load`);
      expect((await ann.connect(code).until('view')).view).toMatchObject(save.view);
    });

    it('offers its worked games, and lets each be played to its end', async () => {
      const { as, resume, resultOf, expectReplaysToVerify } = await openCopy();
      const worked = parked.filter(({ isWorked }) => isWorked);
      for (const { code, game, mode, player } of worked) {
        const { saved } = await ask(as(player), 'GET', 'api/players/me/overview');
        expect(saved).toEqual(atLeast([{ code, game, mode }]));
      }
      for (const { code, player, view } of worked) {
        const socket = as(player).connect(code);
        expect((await socket.until('view')).view).toMatchObject(view);
        await resume(socket);
        socket.send({ type: 'resign' });
        await resultOf(socket);
      }
      await expectReplaysToVerify();
    });

    it('opens each untouched game that it still offers', async () => {
      const { as } = await openCopy();
      const untouched = parked.filter(({ isWorked }) => !isWorked);
      expect(untouched).not.toEqual([]);
      for (const { code, player, view } of untouched) {
        const { saved } = await ask(as(player), 'GET', 'api/players/me/overview');
        if (!saved.some((game) => game.code === code)) continue;
        expect((await as(player).connect(code).until('view')).view).toMatchObject(view);
      }
    });

    it('keeps a lobby with its host, bot and lock, and starts its match', async () => {
      const { world, reenter } = await openCopy();
      const sockets = await reenter(open.lobby);
      sockets[0].send({ type: 'start' });
      await untilPlaying(world, sockets);
    });

    it('starts a quick-play lobby by itself, with bots', async () => {
      const { world, reenter } = await openCopy();
      const sockets = await reenter(open.quickPlay);
      await untilPlaying(world, sockets);
      expect(sockets[0].last('room').seats.length).toBeGreaterThan(1);
    });

    it('lets a race be finished, ranked and rated', async () => {
      const { world, stranger, reenter, resultOf, expectReplaysToVerify } = await openCopy();
      const racers = await reenter(open.race);
      await untilPlaying(world, racers);
      expect(racers[1].last('view').view).toMatchObject(open.race.view);
      for (const racer of racers) await walk(world, racer, open.race.stepsTaken);

      const { matchId, standings } = await resultOf(racers[0]);
      expect(standings.map(({ board }) => board)).toEqual(Array(2).fill('maze-race-prim-easy'));
      const { entries } = await ask(stranger, 'GET', 'api/leaderboards/maze-race-rating');
      expect(entries).toEqual(atLeast(standings.map(({ player }) => ({ player, matchId }))));
      await expectReplaysToVerify();
    });

    it('keeps a daily as that day’s attempt', async () => {
      const { as, reenter, resume, resultOf } = await openCopy();
      const { code, players, room, view } = open.daily;
      const client = as(players[0]);
      expect(await ask(client, 'POST', `api/dailies/${room.game}`)).toMatchObject({ code });
      const [socket] = await reenter(open.daily);
      expect((await socket.until('view')).view).toMatchObject(view);
      await resume(socket);
      socket.send({ type: 'resign' });

      const { matchId, standings } = await resultOf(socket);
      const { date } = await ask(client, 'GET', 'api/dailies');
      expect(await ask(client, 'GET', `api/matches/${matchId}`)).toMatchObject({ daily: date });
      expect(standings[0].unranked).not.toBe('practice');
    });

    it('lets a ghost race be finished against its ghost', async () => {
      const { world, reenter, resume, resultOf, expectReplaysToVerify } = await openCopy();
      const { view, stepsTaken, room } = open.ghost;
      const [socket] = await reenter(open.ghost);
      const { cells, racers } = (await socket.until('view')).view;
      const { you } = socket.last('room');
      expect([cells, racers[you]]).toMatchObject([view.cells, view.racers[you]]);
      await resume(socket);
      await walk(world, socket, stepsTaken);

      const { standings } = await resultOf(socket);
      expect(standings).toEqual(atLeast(room.seats));
      expect(standings.find(({ seat }) => seat === you).score).toBeGreaterThan(0);
      await expectReplaysToVerify();
    });
  });
}
