import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { mazeRace } from '../../shared/games/maze/modes.ts';
import { sudokuRace } from '../../shared/games/sudoku/modes.ts';
import { MAX_REPLAY_BYTES } from '../../shared/protocol/limits.ts';
import { finish, startMatch } from '../support/games/matches.ts';
import { gridhall, temporaryFolder } from '../support/server/built-server.ts';

const folder = temporaryFolder();
afterAll(folder.remove);

/** Stands for as many copies of an item as fit into the largest file. */
const MANY = 'many';

const maze = finish(startMatch(mazeRace, { options: { size: 'easy' } }));
const sudoku = finish(startMatch(sudokuRace, { options: { level: 'easy' } }));
const ghostRace = {
  ...maze,
  players: [...maze.players, { id: 'ghost-a', name: 'Ghost', ghost: true }],
  ghost: { matchId: 'm', finishTick: 1, inputs: [MANY] },
};
const step = {
  ...{ technique: 'pointing', rating: 1, placed: [], eliminated: [MANY] },
  ...{ digits: [1], houses: [0], cells: [0], candidates: [], links: [] },
};
const hinted = {
  ...sudoku,
  log: [
    [1, 0, { hint: 'next' }],
    [1, 0, 'answer', { kind: 'step', step }],
    ...Array(50_000).fill([2, 0, { cursor: 0 }]),
  ],
};

it.each([
  ['empty objects', [MANY], '{}', /at most \d+ lists and objects/],
  ['bad entries', { ...maze, log: [MANY] }, '0', /log\.0/],
  ['bad players', { ...maze, players: [MANY] }, '0', /players\.0/],
  ['bad standings', { ...maze, standings: [MANY] }, '0', /standings\.0/],
  ['bad cells', { ...maze, puzzle: { ...maze.puzzle, cells: [MANY] } }, '99', /cells\.0/],
  ['a ghost’s inputs', ghostRace, '[1,{"move":"left"}]'.padEnd(22), /re-runs to/],
  ['the eliminations of one hint', hinted, '{"cell":80,"digit":1}', /log\.1/],
  ['entries in one tick', { ...maze, log: [MANY] }, '[1,0,"save"]', /re-runs to/],
])('16 MiB of %s are refused in one line, on a heap of 256 MB', async (_, replay, item, cause) => {
  const [before, after] = JSON.stringify(replay).split(`"${MANY}"`);
  const count = Math.floor((MAX_REPLAY_BYTES - before.length - after.length) / (item.length + 1));
  const file = join(folder.path, 'replay.json');
  writeFileSync(file, before + `${item},`.repeat(count - 1) + item + after);

  const { child, exited } = gridhall(['replay', 'verify', file], {
    NODE_OPTIONS: '--max-old-space-size=256',
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const { code, stderr } = await exited;
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
});
