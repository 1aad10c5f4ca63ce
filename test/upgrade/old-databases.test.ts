import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { MODES } from '../../shared/games/registry.ts';
import { verifyReplay } from '../../shared/match/replay.ts';
import { temporaryFolder } from '../support/server/built-server.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { openSite } from '../support/server/test-site.ts';
import { ask, DATABASES, enter, passUntil, untilPlaying, walk } from './scenes.ts';

const versions = readdirSync(DATABASES).flatMap((name) => /^(.*)\.db$/.exec(name)?.[1] ?? []);

it('this version has left a database for later ones to open', () => {
  expect(versions, 'Run `npm run fixture`').toContain(version);
});

describe.each(versions)('the database of version %s', (written) => {
  const facts = JSON.parse(readFileSync(new URL(`${written}.json`, DATABASES), 'utf8'));

  /** On the day that it was written, so that nothing in it has expired. */
  async function openCopy() {
    const folder = temporaryFolder();
    onTestFinished(folder.remove);
    const file = join(folder.path, 'gridhall.db');
    copyFileSync(new URL(`${written}.db`, DATABASES), file);
    const epochMs = Date.parse(facts.writtenAt);
    const { world, url, stranger } = await openSite({}, '/', { file, epochMs });
    const session = await ask(stranger, 'POST', 'api/session', facts.account);
    const ann = Object.assign(new JsonClient(url), session);
    const bob = Object.assign(new JsonClient(url), { token: facts.guestToken });
    return { world, ann, bob };
  }

  it('signs in, gives its boards, profiles and library as it did, and has replays that verify', async () => {
    const { world, ann } = await openCopy();
    for (const [path, answer] of Object.entries(facts.answers)) {
      expect(await ask(ann, 'GET', path), path).toMatchObject(answer);
    }
    for (const id of facts.matchIds) {
      expect(verifyReplay(MODES, await world.replay(id)).header.id).toBe(id);
    }
  });

  it('gives back its parked game and its named save', async () => {
    const { ann } = await openCopy();
    const { code, saveId, view } = facts.parked;
    const copy = await ask(ann, 'POST', `api/players/me/saves/${saveId}/load`);
    for (const room of [code, copy.code]) {
      expect((await ann.connect(room).until('view')).view).toMatchObject(view);
    }
  });

  it('lets the race that was under way be finished and ranked', async () => {
    const { world, ann, bob } = await openCopy();
    const { code, stepsTaken, view } = facts.live;
    const racers = await enter(code, ann, bob);
    await untilPlaying(world, racers);
    expect(racers[1].last('view').view).toMatchObject(view);
    for (const racer of racers) await walk(world, racer, stepsTaken);
    await passUntil(world, () => racers[0].last('result'));

    const { matchId, standings } = racers[0].last('result');
    expect(standings.map(({ board }) => board)).toEqual(Array(2).fill('maze-race-prim-easy'));
    expect(verifyReplay(MODES, await ann.get(`api/matches/${matchId}/replay`)).over).toBe(true);
  });
});
