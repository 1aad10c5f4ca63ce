import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { JsonClient } from '../support/server/json-client.ts';
import { awaitWrite, query } from '../support/server/stored.ts';
import { LINEUPS, Party } from './party.ts';

/** Scores and resigns again and again, so that the signal falls among results that are being stored. */
async function finishMatches(url) {
  const client = await JsonClient.join(url);
  const socket = client.connect(await client.createRoom('tetris', 'marathon'));
  await socket.until('room');
  const finishOne = async () => {
    const lastId = socket.last('result')?.matchId;
    socket.send({ type: 'start' });
    await socket.until('room', ({ match }) => match && match.id !== lastId);
    socket.send({ type: 'input', input: { action: 'hardDrop' } });
    await socket.until('view', ({ view }) => view.boards[0].placed > 0);
    socket.send({ type: 'resign' });
    await socket.until('result', ({ matchId }) => matchId !== lastId);
  };
  await finishOne();
  const untilClosed = async () => {
    for (;;) await sleep(randomInt(200)).then(finishOne);
  };
  // It ends when the socket closes, or sooner if the room's starts run out.
  untilClosed().catch(() => {});
  return { client, socket };
}

async function expectStoredOnce(server, { client, socket }) {
  const shown = socket.messages.filter(({ type }) => type === 'result');
  for (const { matchId, standings } of shown) {
    expect(await client.get(`api/matches/${matchId}/replay`)).toMatchObject({ standings });
    const scores = query(server, 'select score from results where match_id = ?', matchId);
    expect(scores).toEqual([standings[0].score]);
  }
  // The last one may have been stored, and not yet shown.
  const { matchCount } = await client.get(`api/players/${client.player.id}`);
  expect([shown.length, shown.length + 1]).toContain(matchCount);
  return shown.length;
}

/**
 * Stops the server in mid-play of all four games, starts it, and plays on. It checks whatever does
 * not depend on the machine's speed, and returns the figures that do.
 */
export async function crashOnce(server, signal, round) {
  const parties = await Promise.all(
    LINEUPS.map((lineup, index) => Party.start(server.url, lineup, 1 + ((round + index) % 2))),
  );
  await Promise.all(parties.map((party) => party.playUntilSeen(3)));
  const finisher = await finishMatches(server.url);
  const writtenTicks = parties.map((party) => party.lastSeenTick);
  await awaitWrite(server);
  // Nothing is waited for: this lets the signal fall anywhere between two writes.
  await sleep(randomInt(600));

  const signalledMs = performance.now();
  const { code } = await server.stop(signal);
  const stopMs = performance.now() - signalledMs;
  await Promise.all([finisher.socket.closed, ...parties.map((party) => party.cutOff())]);
  expect(code).toBe(signal === 'SIGTERM' ? 0 : null);

  await server.run();
  const results = await expectStoredOnce(server, finisher);
  const losses = await Promise.all(
    parties.map(async (party, index) => {
      const { seenTick, keptTick } = await party.finishAfterRestart();
      const owedTick = signal === 'SIGTERM' ? seenTick : writtenTicks[index];
      expect(keptTick, party.lineup.game).toBeGreaterThanOrEqual(owedTick);
      return seenTick - keptTick;
    }),
  );
  return { stopMs, lostTicks: Math.max(0, ...losses), results };
}
