import { EventEmitter } from 'node:events';
import { describe, expect, it } from 'vitest';
import { flush } from '../../../../server/http/socket/outbox.ts';
import { SocketPeer } from '../../../../server/http/socket/peer.ts';
import { Scheduler } from '../../../../server/time/scheduler.ts';
import { CLOSE_FOR_GOOD, CLOSE_TRY_AGAIN } from '../../../../shared/protocol/server-messages.ts';
import { range } from '../../../../shared/range.ts';
import { FakeClock } from '../../../support/fake-clock.ts';
import { JsonClient } from '../../../support/server/json-client.ts';
import { openSite } from '../../../support/server/test-site.ts';

async function annInHerRoom() {
  const site = await openSite();
  const ann = await site.join({ name: 'Ann' });
  const code = await ann.createRoom('maze', 'race');
  const socket = ann.connect(code);
  await socket.until('room');
  return { ...site, ann, code, socket };
}

describe('a socket', () => {
  it.each([
    ['no token', () => undefined],
    ['an empty token', () => ''],
    ['a wrong token', () => 'wrong'],
    ['another player’s id', (ann) => ann.player.id],
  ])('with %s is refused, and the room notices nothing', async (_, tokenFor) => {
    const { url, ann, code, socket } = await annInHerRoom();
    const intruder = Object.assign(new JsonClient(url), { token: tokenFor(ann) }).connect(code);
    expect(await intruder.closed).toBe(CLOSE_FOR_GOOD);
    expect(intruder.messages).toMatchObject([{ type: 'error', code: 'unauthorized' }]);
    socket.send({ type: 'chat', text: 'still here' });
    await socket.until('chat');
    expect(socket.messages.map(({ type }) => type)).toEqual(['room', 'chat']);
    expect(JSON.stringify(socket.messages)).not.toContain(ann.token);
  });

  it.each([
    ['an unknown room', 'ZZZZZZ', '', 'no_room'],
    ['an impossible code', 'hello', '', 'bad_code'],
    ['a page from before an upgrade', undefined, '&build=old', 'outdated'],
    ['an unknown value', undefined, '&watch=maybe', 'bad_request'],
  ])('for %s is told so', async (_, asked, query, code) => {
    const room = await annInHerRoom();
    const socket = room.ann.connect(asked ?? room.code, query);
    await socket.closed;
    expect(socket.messages).toMatchObject([{ type: 'error', code }]);
  });

  it('from another site is refused before it opens', async () => {
    const { ann, code } = await annInHerRoom();
    const socket = ann.connect(code, '', { origin: 'http://evil.test' });
    await socket.closed;
    expect([socket.error.message, socket.messages]).toEqual([expect.stringContaining('403'), []]);
  });

  it('takes a code as people type it, and a message that is sent the moment it opens', async () => {
    const { join, code } = await annInHerRoom();
    const socket = (await join()).connect(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    socket.socket.on('open', () => socket.send({ type: 'ready', ready: true }));
    expect((await socket.until('room', (room) => room.seats[1].ready)).you).toBe(1);
  });

  it('that was opened before the one in use, and arrives after it, does not replace it', async () => {
    const { ann, code } = await annInHerRoom();
    const newer = ann.connect(code, '&opened=100000');
    await newer.until('room');
    expect(await ann.connect(code, '&opened=94000').closed).toBe(CLOSE_TRY_AGAIN);
    newer.send({ type: 'chat', text: 'still here' });
    await newer.until('chat');

    // No socket is as late as this one, so the browser's clock has been set back.
    await ann.connect(code, '&opened=1000').until('room');
    expect(await newer.closed).toBe(CLOSE_FOR_GOOD);
  });

  it('is told the limit after a large message, and closed after a huge one', async () => {
    const { socket } = await annInHerRoom();
    socket.socket.send('x'.repeat(5000));
    expect((await socket.until('error')).message).toContain('4096');
    socket.socket.send('x'.repeat(1_000_000));
    expect([1006, 1009]).toContain(await socket.closed);
  });

  it('lets a class of 60 behind one address join, and then all reload', async () => {
    const { world, join, code, socket } = await annInHerRoom();
    const players = await Promise.all(range(59).map(() => join()));
    const load = async (player) => {
      expect((await player.request('GET', 'api/session')).status).toBe(200);
      return (await player.connect(code).until('room')).you;
    };
    const seats = await Promise.all(players.map(load));
    expect(await Promise.all(players.map(load))).toEqual(seats);
    await world.pass(2000);
    const room = await socket.until('room', ({ watcherCount }) => watcherCount === 20);
    expect([new Set(seats.filter(Boolean)).size, room.seats.length]).toEqual([39, 40]);
  });

  it('that stops reading is cut off, and the room goes on', async () => {
    const { world, join, code, socket } = await annInHerRoom();
    const stalled = (await join()).connect(code);
    await stalled.until('room');
    stalled.socket.pause();
    const room = await world.hall.find(code);
    const [, member] = room.state.roster.seats;
    const { peer } = member;
    let sentBytes = 0;
    for (; member.peer && sentBytes < 100e6; sentBytes += 64_000) {
      peer.send(JSON.stringify('x'.repeat(64_000)));
      await world.pass(0);
    }
    expect(sentBytes).toBeLessThan(100e6);
    expect((await socket.until('room', ({ seats }) => seats[1]?.connected === false)).phase).toBe(
      'lobby',
    );
  });
});

describe('a peer', () => {
  function fakePeer() {
    const [clock, calls] = [new FakeClock(), []];
    const socket = Object.assign(new EventEmitter(), { OPEN: 1, readyState: 1, bufferedAmount: 0 });
    socket.send = (data) => (socket.bufferedAmount += data.length);
    socket.ping = () => calls.push(`ping at ${clock.nowMs}`);
    socket.terminate = () => {
      calls.push(`cut at ${clock.nowMs}`);
      socket.readyState = 3;
      socket.emit('close');
    };
    const peer = new SocketPeer(
      socket,
      { write: socket.send, writableCorked: 0, cork() {}, uncork() {} },
      'binary',
      new Scheduler(clock, () => {}),
    );
    peer.deliverTo({ receive() {}, end() {} });
    return { clock, calls, socket, peer };
  }

  it.each([
    ['text', 'x', 3],
    ['binary', Uint8Array.of(7), 3],
  ])('is cut off by the number of unsent %s frames, however small', (_kind, message, bytes) => {
    const { calls, socket, peer } = fakePeer();
    for (const _ of range(5000)) peer.send(message);
    flush();
    expect([calls, socket.bufferedAmount]).toEqual([['cut at 0'], 1001 * bytes]);
  });

  it('is cut off once more than 256 KiB are unsent', () => {
    const { calls, socket, peer } = fakePeer();
    for (const _ of range(500)) peer.send('x'.repeat(1020));
    flush();
    expect([calls, socket.bufferedAmount]).toEqual([['cut at 0'], 257 * 1024]);
  });

  it('is pinged only when silent, and cut off if it stays so', async () => {
    const { clock, calls, socket } = fakePeer();
    for (const _ of range(6)) {
      await clock.pass(10_000);
      socket.emit('message', Buffer.from('{}'), false);
    }
    await clock.pass(120_000);
    expect([calls, clock.timers]).toEqual([['ping at 90000', 'cut at 105000'], []]);
  });
});
