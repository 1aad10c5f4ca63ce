import { expect, it } from 'vitest';
import { openDaily } from '../../../server/rooms/formats/daily.ts';
import { mazeRace } from '../../../shared/games/maze/modes.ts';
import { player, TestHall } from '../../support/server/test-hall.ts';

const TINY = { width: 4, height: 4 };

async function lobby(world) {
  const code = await world.create('Ann', 'maze', 'race', TINY);
  return [code, await world.join('Ann', code), await world.join('Bob', code)];
}

async function daily(world) {
  await world.register('Ann');
  const { code } = await openDaily(world.core, { player: player('Ann') }, mazeRace);
  const ann = await world.join('Ann', code);
  await ann.send({ type: 'start' });
  return ann;
}

const race = (world) => world.play(['Ann', 'Bob'], 'maze', 'race', TINY);

const SITUATIONS = {
  'a host in the lobby': [
    async (world) => (await lobby(world))[1],
    'configure policy addBot remove start restart invite moderate cup',
  ],
  'a guest in the lobby': [async (world) => (await lobby(world))[2], 'invite'],
  'a host in a race': [
    async (world) => (await race(world))[1],
    'policy remove end resign invite moderate',
  ],
  'a guest in a race': [async (world) => (await race(world))[2], 'resign invite'],
  'a watcher of a race': [
    async (world) => world.join('Cy', (await race(world))[0], { watch: true }),
    'invite',
  ],
  'a player alone': [
    async (world) => {
      const [code, ann] = await world.play(['Ann'], 'tetris', 'marathon');
      await world.join('Bob', code);
      return ann;
    },
    'policy remove end restart pause resign save moderate',
  ],
  'a player of a daily': [daily, 'end restart pause resign'],
};

const MESSAGES = [
  { type: 'configure', game: 'snake', mode: 'arena' },
  { type: 'policy', locked: true },
  { type: 'addBot' },
  { type: 'remove', playerId: 'id-Bob' },
  { type: 'cup', rounds: [{ game: 'maze', mode: 'race' }] },
  ...['start', 'end', 'restart', 'pause', 'resign', 'hold', 'skip', 'endCup'].map((type) => ({
    type,
  })),
];

it.each(Object.entries(SITUATIONS))(
  '%s is told what they may do, and is refused all else',
  async (_, [reach, allowed]) => {
    for (const message of MESSAGES) {
      const guest = await reach(await TestHall.open());
      const { can } = guest.room;
      await guest.send(message);
      expect(can.join(' ')).toBe(allowed);
      expect(guest.error === undefined, message.type).toBe(can.includes(message.type));
    }
  },
);
