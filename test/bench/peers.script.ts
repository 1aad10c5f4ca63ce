import { beforeAll, expect, it } from 'vitest';
import { WORKLOADS } from '../../server/games/workloads.ts';
import { planRooms } from '../../server/load/crowd.ts';
import { RESTING_PING_EVERY_MS } from '../../shared/protocol/limits.ts';
import { range } from '../../shared/range.ts';
import { BUILDS } from './builds.ts';
import { bareWs, buildPeers, colyseus, gridhall } from './contenders.ts';
import { describeMachine, measure, median, mediansOf } from './measure.ts';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const PLAYERS = 1000;
const SLOW = { timeout: 30 * 60_000 };
const { snake, tetris, sudoku } = WORKLOADS;

const CONTENDERS = {
  Gridhall: gridhall,
  'the baseline': () => gridhall(undefined, BUILDS.baseline),
  'Colyseus, idiomatic': () => colyseus('idiomatic'),
  'Colyseus, tuned': () => colyseus('tuned'),
  'bare ws': bareWs,
};

beforeAll(async () => {
  await buildPeers();
  console.log(describeMachine());
});

/** They take turns, so that a busy spell falls on all. */
async function compare(title, jobs, rounds = ROUNDS) {
  const runs = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (const _ of range(rounds)) {
    for (const [name, job] of Object.entries(jobs)) runs[name].push(await job());
  }
  const table = Object.fromEntries(
    Object.entries(runs).map(([name, all]) => [name, mediansOf(all)]),
  );
  console.log(`${title}; for one player and one second, medians of ${rounds}`);
  console.table(table);
  return { table, runs };
}

function printRatios(runs) {
  for (const [name, all] of Object.entries(runs).slice(1)) {
    const ratios = all.map((run, round) => run['CPU µs'] / runs.Gridhall[round]['CPU µs']);
    const [least, usual, most] = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map(
      (ratio) => ratio.toFixed(2),
    );
    console.log(`CPU of ${name} over Gridhall's in the same round: ${usual} (${least} to ${most})`);
  }
}

it('snake beside the peers', SLOW, async () => {
  const jobs = Object.entries(CONTENDERS).map(([name, start]) => [
    name,
    () => measure(start, PLAYERS),
  ]);
  const { table, runs } = await compare(
    `${PLAYERS} players in snake arenas of four`,
    Object.fromEntries(jobs),
  );
  printRatios(runs);
  // A server that falls behind looks cheap.
  expect(table.Gridhall.frames).toBeGreaterThan(9.9);
});

it('all four games beside the baseline', SLOW, async () => {
  const plan = (players) => planRooms(Object.values(WORKLOADS), players);
  const job = (build) => () => measure(() => gridhall(plan, build), PLAYERS);
  const jobs = { Gridhall: job(BUILDS.now), 'the baseline': job(BUILDS.baseline) };
  const { table, runs } = await compare(`${PLAYERS} players across the four games`, jobs);
  printRatios(runs);
  expect(table.Gridhall['CPU µs']).toBeLessThan(table['the baseline']['CPU µs']);
});

it('few players and many', SLOW, async () => {
  const jobs = [200, 1500, 2000, 3000].map((players) => [
    players,
    () => measure(gridhall, players),
  ]);
  const { table } = await compare('Snake arenas of four', Object.fromEntries(jobs), 1);
  expect(table[2000].frames).toBeGreaterThan(9.9);
});

it('other loads', SLOW, async () => {
  const load = (plans, times) => () => measure(() => gridhall(() => plans), undefined, times);
  // Long enough for each player's first ping to come before the count, and one more within it.
  const resting = { warmUpMs: 2 * RESTING_PING_EVERY_MS, measureMs: RESTING_PING_EVERY_MS };
  const jobs = {
    'tetris versus, 200 in eights': load(planRooms([tetris], 200)),
    'idle sudoku, 1000': load(planRooms([{ ...sudoku, inputsPerSecond: 0 }], 1000), resting),
    'one arena, 500 watching': load([{ workload: snake, players: 4, watchers: 500 }]),
  };
  const { table } = await compare('Other loads', jobs, 1);
  expect(table['one arena, 500 watching'].frames).toBeGreaterThan(9.9);
});
