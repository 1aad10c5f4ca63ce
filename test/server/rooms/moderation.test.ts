import { describe, expect, it } from 'vitest';
import { ownBadge } from '../../../shared/protocol/badges.ts';
import { range } from '../../../shared/range.ts';
import { CupRoom, ULTRA } from '../../support/server/cup-room.ts';
import { player, TestHall } from '../../support/server/test-hall.ts';

const BOB = player('Bob').id;

async function inMatch() {
  const world = await TestHall.open();
  const [code, ann, bob, cat] = await world.play(['Ann', 'Bob', 'Cat'], 'maze', 'race');
  return { world, code, ann, bob, cat };
}

/** The chat as a page has it: lines add to it, and a log replaces it. */
const chatOf = ({ messages }) =>
  messages
    .reduce(
      (lines, message) =>
        message.type === 'chat' ? [...lines, message] : (message.lines ?? lines),
      [],
    )
    .map((line) => `${line.player.name}: ${line.text}`);

describe('names in a room', () => {
  it.each(['Sam', 'SAM', 'S\u200bam', 'Ｓａｍ'])(
    'differ, though a second Sam is called %s',
    async (shownAs) => {
      const world = await TestHall.open();
      const code = await world.create('Sam', 'maze', 'race');
      const sam = await world.join('Sam', code);
      await world.join('Other', code, { shownAs });
      await world.pass(500);
      expect(sam.names).toEqual(['Sam', `${shownAs} 2`]);
    },
  );

  it('follow the host in the seats, the chat and the result, and outlast a return and a restart', async () => {
    const { world, code, ann, bob } = await inMatch();
    await bob.send({ type: 'chat', text: 'hi' });
    await ann.send({ type: 'rename', playerId: BOB, name: 'Robert' }, { type: 'end' });
    await world.pass(1000);
    expect(chatOf(ann)).toEqual(['Robert: hi']);
    expect(ann.result.standings.map((standing) => standing.player.name)).toContain('Robert');
    await bob.send({ type: 'leave' });
    await world.restart();
    expect((await world.join('Bob', code)).names).toEqual(['Ann', 'Cat', 'Robert']);
    expect(await world.store.namesOf([BOB])).toEqual({ [BOB]: 'Bob' });
  });

  it('cannot be given twice', async () => {
    const { ann } = await inMatch();
    await ann.send({ type: 'rename', playerId: BOB, name: 'cat' });
    expect([ann.error.code, ann.names]).toEqual(['name_in_room', ['Ann', 'Bob', 'Cat']]);
  });

  it('can be held to generated ones, for newcomers too', async () => {
    const { world, code, ann } = await inMatch();
    await ann.send({ type: 'policy', generatedNames: true }, { type: 'end' });
    await world.join('Rude', code);
    await world.pass(1000);
    expect(ann.names).toEqual(Array(4).fill(expect.stringMatching(/^[a-z]+-[a-z]+/)));
    await ann.send({ type: 'policy', generatedNames: false });
    expect(ann.names).toEqual(['Ann', 'Bob', 'Cat', 'Rude']);
  });
});

it('gives each of 40 people an avatar of their own, and the first their usual one', async () => {
  const world = await TestHall.open();
  const [, host] = await world.play(
    range(40).map((nth) => `P${nth}`),
    'maze',
    'race',
  );
  const badges = host.room.seats.map(({ badge }) => badge);
  expect([new Set(badges).size, badges[0]]).toEqual([40, ownBadge(player('P0').id)]);
});

describe('in a match, the host can', () => {
  it('mute someone, who stays muted when they come back', async () => {
    const { world, code, ann } = await inMatch();
    await ann.send({ type: 'mute', playerId: BOB });
    const bob = await world.join('Bob', code);
    await bob.send({ type: 'chat', text: 'one' });
    await ann.send({ type: 'mute', playerId: BOB, muted: false });
    await bob.send({ type: 'chat', text: 'two' });
    expect([bob.error.code, chatOf(ann)]).toEqual(['muted', ['Bob: two']]);
  });

  it('delete a line, for those who have seen it and those to come', async () => {
    const { world, code, ann, bob, cat } = await inMatch();
    await bob.send({ type: 'chat', text: 'rude' }, { type: 'chat', text: 'kind' });
    await ann.send({ type: 'deleteLine', id: ann.all('chat')[0].id });
    for (const guest of [cat, await world.join('Dan', code)])
      expect(chatOf(guest)).toEqual(['Bob: kind']);
  });

  it('remove a player with their lines and their name, for good', async () => {
    const { world, code, ann, bob, cat } = await inMatch();
    await bob.send({ type: 'chat', text: 'rude' });
    await ann.send({ type: 'remove', playerId: BOB });
    await world.pass(1000);
    expect([bob.error.code, chatOf(cat), cat.names]).toEqual(['removed', [], ['Ann', '—', 'Cat']]);
    expect((await world.join('Bob', code)).error.code).toBe('removed');
  });

  it('hand over the role', async () => {
    const { ann, bob } = await inMatch();
    await ann.send({ type: 'handOver', playerId: BOB }, { type: 'end' });
    expect([bob.room.hostId, ann.error.code]).toEqual([BOB, 'not_host']);
  });
});

it.each(['rename', 'mute', 'handOver', 'remove', 'deleteLine'])(
  'refuses %s from a guest',
  async (type) => {
    const { cat } = await inMatch();
    await cat.send({ type, playerId: BOB, name: 'X', id: 'line' });
    expect(cat.error.code).toBe('not_host');
  },
);

it('gives the role back to a host who was away, but not to one who left', async () => {
  const { world, code, ann, bob } = await inMatch();
  ann.drop();
  await world.pass(121_000);
  expect(bob.room.hostId).toBe(BOB);
  await bob.send({ type: 'remove', playerId: player('Ann').id });
  await world.restart();
  const back = await world.join('Ann', code);
  expect(back.room.hostId).toBe(player('Ann').id);
  await world.join('Bob', code);
  await back.send({ type: 'leave' });
  expect((await world.join('Ann', code)).room.hostId).toBe(BOB);
});

it("takes a removed player off a cup's table, and leaves the others their points", async () => {
  const room = await CupRoom.open(['Ann', 'Bob', 'Cat'], { rounds: [ULTRA, ULTRA] });
  await room.start();
  await room.finishRound({ Ann: 1, Bob: 3, Cat: 2 });
  await room.host.send({ type: 'remove', playerId: BOB });
  expect(room.rows).toEqual(['1 Cat 67 = 67', '2 Ann 34 = 34']);
});
