import { expect, it } from 'vitest';
import { newRoomCode } from '../../../server/random-ids.ts';
import { range } from '../../../shared/range.ts';
import { refusal } from '../../support/refusal.ts';
import { openSite } from '../../support/server/test-site.ts';

async function answerTo(socket) {
  await Promise.race([socket.until('room').catch(() => undefined), socket.closed]);
  return socket.last('error')?.message ?? 'admitted';
}

it('gives an address that guesses codes one answer for hits and misses, but for its own rooms', async () => {
  const { join, world } = await openSite();
  const [ann, eve] = [await join(), await join()];
  const code = await ann.createRoom('maze', 'race');
  for (const _ of range(100)) expect(await answerTo(eve.connect(newRoomCode()))).toMatch(/no room/);
  await world.pass(1000);
  for (const guess of [code, newRoomCode()]) {
    expect(await answerTo(eve.connect(guess))).toMatch(/100 unknown room codes in 10 minutes/);
    const saving = await eve.request('POST', 'api/players/me/saves', { code: guess, name: 'a' });
    expect(saving).toMatchObject(refusal(429, 'rate_limited'));
  }
  expect(await answerTo(ann.connect(code))).toBe('admitted');
});

it('holds 300 sockets from an address, though they come at once', async () => {
  const { join, world } = await openSite();
  const people = [];
  for (const _ of range(305)) people.push(await join());
  const code = await people[0].createRoom('maze', 'race');
  const answers = [];
  for (const person of people)
    void answerTo(person.connect(code, '&watch=1')).then((answer) => answers.push(answer));
  // They are let in at 60 a second.
  while (answers.length < people.length) await world.pass(1);
  expect(answers.filter((answer) => answer !== 'admitted')).toEqual(
    Array(5).fill(expect.stringMatching(/300 sockets/)),
  );
});

it('lets a player back into their room while the database cannot be read, and nobody else', async () => {
  const { join, world, stranger } = await openSite();
  const [ann, bob] = [await join(), await join()];
  const code = await ann.createRoom('maze', 'race');
  const socket = ann.connect(code);
  await socket.until('room');
  await socket.close();
  const fail = () => Promise.reject(new Error('connect ECONNREFUSED'));
  Object.assign(world.store, { identityByToken: fail, lastClockMs: fail });
  expect(await answerTo(ann.connect(code))).toBe('admitted');
  const refused = bob.connect(code);
  expect([await refused.closed, refused.messages]).toEqual([1006, []]);
  expect(await stranger.request('GET', 'healthz')).toMatchObject(
    refusal(503, 'storage_down', /cannot be read/),
  );
  expect((await stranger.request('GET', 'livez')).status).toBe(200);
});
