import { expect, it } from 'vitest';
import { ABANDON_MS } from '../../../server/rooms/people/absences.ts';
import { range } from '../../../shared/range.ts';
import { TestHall } from '../../support/server/test-hall.ts';

const HOUR_MS = 3_600_000;

it('takes a message of 4 KiB, and none longer', async () => {
  const [, ann] = await (await TestHall.open()).play(['Ann'], 'maze', 'race');
  ann.connection.receive('{"type":"ready","ready":true}'.padEnd(4096));
  expect(ann.error).toBeUndefined();
  ann.connection.receive('{"type":"ready","ready":true}'.padEnd(4097));
  expect(ann.error.code).toBe('too_large');
});

it.each(['a', '王', '𠮷'])('takes a chat line of 280 times %s, and none longer', async (letter) => {
  const [, ann] = await (await TestHall.open()).play(['Ann'], 'maze', 'race');
  await ann.send(...[280, 281].map((count) => ({ type: 'chat', text: letter.repeat(count) })));
  expect(ann.all('chat').map(({ text }) => text)).toEqual([letter.repeat(280)]);
  expect(ann.error.message).toContain('280');
});

it.each(['width', 'height'])('deals a maze whose %s is 200, and none larger', async (side) => {
  const world = await TestHall.open();
  const sized = (cells) => ({ width: 2, height: 2, [side]: cells });
  const [, ann] = await world.play(['Ann'], 'maze', 'race', sized(200));
  expect(ann.view[side]).toBe(200);
  await expect(world.create('Ann', 'maze', 'race', sized(201))).rejects.toThrow('200');
});

it('ends a match after four hours of play, with the standings so far', async () => {
  const world = await TestHall.open({ settings: { JOURNAL_INTERVAL_MS: '600000' } });
  const [, ann] = await world.play(['Ann'], 'maze', 'race');
  await ann.send({ type: 'pause' });
  await world.pass(HOUR_MS);
  await ann.send({ type: 'resume' });
  await world.pass(4 * HOUR_MS);
  expect(ann.result).toBeUndefined();
  await world.pass(2000);
  expect(ann.result.standings).toMatchObject([{ place: 1, score: null }]);
});

it('keeps a seat that is past its share of inputs out of an arena', async () => {
  const world = await TestHall.open();
  const names = range(32).map((seat) => `P${seat}`);
  const [code, ann] = await world.play(names, 'snake', 'arena', { speed: 'slow' });
  const { match } = (await world.hall.find(code)).state.matches.live;
  for (const _ of range(7812)) match.append([match.tick + 1, 0, { turn: 'up' }]);
  expect([...match.resigned]).toEqual([]);
  await ann.input({ turn: 'up' });
  await world.pass(1000);
  expect([[...match.resigned], match.log.length]).toEqual([[0], 7813]);
});

it('does not count a parked game among a host’s five rooms', async () => {
  const world = await TestHall.open();
  const [parked, ann] = await world.play(['Ann'], 'maze', 'race');
  ann.drop();
  await world.pass(ABANDON_MS);
  for (const _ of range(5)) await world.create('Ann', 'snake', 'classic');
  expect(world.hall.size).toBe(5);
  expect((await world.join('Ann', parked)).room.phase).toBe('paused');
});
