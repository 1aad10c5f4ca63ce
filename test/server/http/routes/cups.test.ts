import { describe, expect, it } from 'vitest';
import { CupRoom, ULTRA } from '../../../support/server/cup-room.ts';
import { onEachDatabase } from '../../../support/server/each-database.ts';
import { player } from '../../../support/server/test-hall.ts';
import { openSite } from '../../../support/server/test-site.ts';

const NAMES = ['王小明', '=1+1', 'Jo, "the" best'];

it('opens a room with a cup in it, which has no page until it starts', async () => {
  const { join } = await openSite();
  const ann = await join();
  const { code } = (await ann.request('POST', 'api/cups', { rounds: [ULTRA] })).body;
  const { cup } = await ann.connect(code).until('room');
  expect(cup).toMatchObject({ round: 0, rounds: 1, table: [{ player: ann.player, total: 0 }] });
  expect((await ann.request('GET', `api/cups/${cup.id}`)).status).toBe(404);
});

describe('a finished cup', () => {
  onEachDatabase((beforeEachTest) => {
    let location;
    beforeEachTest((opened) => ({ location } = opened));

    async function played() {
      const { world, stranger } = await openSite({}, '/', location);
      const room = await CupRoom.open(NAMES, { rounds: [ULTRA, ULTRA], teams: 2 }, world);
      await room.start();
      await room.finishRound({ [NAMES[0]]: 3, [NAMES[1]]: 2, [NAMES[2]]: 1 });
      await room.host.send({ type: 'endCup' });
      return { world, stranger, room, path: `api/cups/${room.cup.id}` };
    }

    it('has a page that outlasts its room, and a place on its players’ profiles', async () => {
      const { world, stranger, room, path } = await played();
      const { table, schedule, id } = room.cup;
      expect(await stranger.get(path)).toMatchObject({ finished: true, table });
      for (const guest of Object.values(room.guests)) guest.drop();
      await world.pass(6 * 60_000);
      expect(world.hall.peek(room.code)).toBeUndefined();
      expect(await stranger.get(path)).toMatchObject({ table, schedule });
      expect(await world.store.cupIdsOf(player(NAMES[0]).id)).toEqual([id]);
    });

    it('has a CSV that Excel reads as UTF-8, and in which a name is never a formula', async () => {
      const { stranger, room, path } = await played();
      const teams = room.cup.table.map(({ team }) => ['Suns', 'Moons'][team]);
      const totals = room.cup.table.map(
        ({ team }) => room.cup.teams.find((each) => each.team === team).total,
      );
      const response = await fetch(new URL(`${path}/results.csv`, stranger.url));
      expect(
        Buffer.from(await response.arrayBuffer())
          .toString()
          .split('\r\n'),
      ).toEqual([
        '\ufeffPlace,Name,Team,Round 1: tetris ultra,Total,Team total',
        `1,王小明,${teams[0]},100,100,${totals[0]}`,
        `2,'=1+1,${teams[1]},67,67,${totals[1]}`,
        `3,"Jo, ""the"" best",${teams[2]},34,34,${totals[2]}`,
        '',
      ]);
    });

    it('follows a rename, a ban and a deletion', async () => {
      const { world, stranger, path } = await played();
      const ids = NAMES.map((name) => player(name).id);
      await stranger.get(path);
      await world.store.renamePlayer(ids[0], 'Ming');
      await world.store.setBanned(ids[1], true, world.epochMs);
      await world.store.deletePlayer(ids[2], []);
      const { table } = await stranger.get(path);
      expect(table.map((row) => `${row.player.name} ${row.total}`)).toEqual([
        'Ming 100',
        '— 67',
        '— 34',
      ]);
    });
  });
});
