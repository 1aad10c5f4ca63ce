import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/range.ts';
import { useBrowser } from '../../support/browser/setting.ts';
import { DESKTOP, PHONE } from '../../support/browser/visitor.ts';
import { JsonClient } from '../../support/server/json-client.ts';
import { chromiumPath } from '../../support/services/programs.ts';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const ROUNDS = [
  { game: 'maze', mode: 'centre' },
  { game: 'snake', mode: 'arena' },
  { game: 'sudoku', mode: 'race', options: { level: 'easy' } },
  { game: 'tetris', mode: 'ultra' },
];
/** Enough, in each game, for most of the scripts to end apart. */
const INPUTS = {
  maze: (nth) => range(nth % 8).map((turn) => ({ run: ['right', 'down', 'left', 'up'][turn % 4] })),
  snake: () => [{ turn: 'up' }, { turn: 'left' }],
  sudoku: (nth) => range(2 * nth).map((cell) => ({ place: { cell, digit: 5 } })),
  tetris: (nth) => range(nth % 8).map(() => ({ action: 'hardDrop' })),
};

describe.skipIf(!chromiumPath)('a cup', { timeout: 240_000 }, () => {
  const setting = useBrowser();

  async function arriveByLink(code, options, name) {
    const visitor = await setting.visitor({ ...options, isAskedName: true });
    await visitor.go(`r/${code}`);
    const field = visitor.page.getByRole('textbox', { name: 'Your name' });
    expect(await field.inputValue()).toMatch(/^[a-z]+-[a-z]+$/);
    await field.fill(name);
    await visitor.button(/^Join room/).click();
    return visitor;
  }

  /** From the stored matches alone: each player's points, by name. */
  async function pointsIn(client, { schedule }) {
    const points = {};
    for (const [round, { matchId }] of schedule.entries()) {
      const { standings, log } = await client.get(`api/matches/${matchId}/replay`);
      for (const { player, seat, place } of standings) {
        const noBetter = standings.filter((other) => other.place >= place).length;
        const hasPlayed = log.some(([, by, what]) => by === seat && typeof what === 'object');
        points[player.name] ??= [0, 0, 0, 0];
        if (hasPlayed) points[player.name][round] = Math.ceil((100 * noBetter) / standings.length);
      }
    }
    return points;
  }

  it('of four games and 24 players gets through a late arrival, a reload and a killed server', async () => {
    const { server } = setting;
    const screen = await setting.visitor(PROJECTOR);
    await screen.go();
    const host = await screen.asScript(server);
    const { code } = (await host.request('POST', 'api/cups', { rounds: ROUNDS })).body;
    await screen.go(`r/${code}`);
    await screen.page.getByRole('checkbox', { name: /^Big screen/ }).click();
    const ann = await arriveByLink(code, DESKTOP, 'Ann');
    const names = ['王小明', '=1+1', ...range(20).map((nth) => `Pupil ${nth}`)];
    const scripts = await Promise.all(names.map((name) => JsonClient.join(server.url, { name })));
    let sockets = scripts.map((script) => script.connect(code));
    await sockets[0].until('room', ({ seats }) => seats.length === 23);
    expect(await ann.page.locator('gh-qr-code').count()).toBe(0);

    async function playRound(round, keys) {
      const { game } = ROUNDS[round - 1];
      for (const [nth, socket] of sockets.entries()) {
        await socket.until('room', ({ phase, cup }) => phase === 'playing' && cup.round === round);
        for (const input of INPUTS[game](nth)) socket.send({ type: 'input', input });
      }
      await ann.stage('running');
      await ann.press(...keys);
      await screen.stage('big.running');
      await screen.see(/^Join at /);
      expect(await screen.page.locator('.stage-pad, .stage-keys').count()).toBe(0);
    }
    async function endRound() {
      await screen.button('End match').click();
      await screen.page.getByRole('dialog').getByRole('button', { name: 'End match' }).click();
      await screen.page.locator('.cup-screen').waitFor();
    }
    /** Unless the break has run out by itself. */
    const goOn = () =>
      screen.page.evaluate(() => document.querySelector('.cup-buttons button')?.click());

    await screen.button('Start the cup').click();
    await playRound(1, ['ArrowRight', 'ArrowLeft']);
    const bob = await arriveByLink(code, PHONE, 'Bob');
    await bob.see('join the cup at the next round');
    await endRound();
    await Promise.all([
      ann.see(/^You are \d+\w\w of 24/),
      bob.see('Swipe to turn'),
      bob.see('Starts in'),
    ]);
    await goOn();

    await playRound(2, ['ArrowUp', 'ArrowLeft']);
    await bob.page.reload();
    await bob.stage('running');
    await bob.page.locator('.direction-pad button').first().tap();
    await endRound();
    await goOn();

    await playRound(3, ['5']);
    expect(await screen.page.getByRole('gridcell').count()).toBe(0);
    await server.restart('SIGKILL');
    sockets = scripts.map((script) => script.connect(code));
    await playRound(3, ['6']);
    await endRound();
    await goOn();

    await playRound(4, ['Space']);
    expect([await bob.scrolls(), await ann.scrolls()]).toEqual([false, false]);
    await endRound();

    const { cup } = await sockets[0].until('room', (room) => room.cup.finished);
    const points = await pointsIn(host, cup);
    const totals = cup.table.map(({ player }) =>
      points[player.name].reduce((sum, each) => sum + each),
    );
    expect(Object.fromEntries(cup.table.map((row) => [row.player.name, row.points]))).toEqual(
      points,
    );
    expect([totals.length, points.Bob[0]]).toEqual([24, 0]);
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
    for (const { page } of [screen, ann, bob])
      await expect
        .poll(() => page.locator('.cup-table li .total').allInnerTexts())
        .toEqual(totals.map(String));

    await ann.go(`cups/${cup.id}`);
    await expect.poll(() => ann.link('Watch').count()).toBe(4);
    const [download] = await Promise.all([
      ann.page.waitForEvent('download'),
      ann.link('Download CSV').click(),
    ]);
    const rows = cup.table.map(({ place, player: { name } }, row) =>
      [place, name.replace('=', "'="), ...points[name], totals[row]].join(),
    );
    expect(
      readFileSync(await download.path(), 'utf8')
        .trim()
        .split('\r\n')
        .slice(1),
    ).toEqual(rows);
  });

  it('is one click from the home page, and its host can watch a replay and tidy up without leaving', async () => {
    const ann = await setting.visitor();
    await ann.go();
    await ann.button('Host a cup').click();
    await ann.button(/^Duel/).click();
    await ann.see('Tetris versus');
    const rude = (await JsonClient.join(setting.server.url, { name: 'Rude' })).connect(
      ann.page.url().slice(-6),
    );
    await rude.until('room');
    rude.send({ type: 'chat', text: 'Something rude' });
    await ann.button('Manage Rude').click();
    await ann.page.getByRole('textbox', { name: 'Name in this room' }).fill('Polite');
    await ann.button('Rename').click();
    await rude.until('room', ({ seats }) => seats[1].player.name === 'Polite');
    await ann.press('Escape');
    await ann.button(/^Delete/).click();
    await rude.until('chatLog', ({ lines }) => lines.length === 0);

    await ann.button('Start the cup').click();
    await rude.until('room', ({ phase }) => phase === 'playing');
    rude.send({ type: 'resign' });
    await ann.button('Replay').click();
    await ann.page.locator('.stage.replayed').waitFor();
    const { cup, seats } = await rude.until('room', (room) => room.cup.held);
    expect([cup.round, seats[0].connected]).toEqual([1, true]);
  });
});
