import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { Meter } from '../../server/load/meter.ts';

const USUAL = { warmUpMs: 12_000, measureMs: 1000 * Number(process.env.BENCH_SECONDS ?? 12) };
const MOVE_MS = 100;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const describeMachine = () =>
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)}`;

/** User and kernel time of all a process's threads, and of its children that have ended. */
export function cpuMicros(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return fields.slice(11, 15).reduce((sum, hundredths) => sum + hundredths * 10_000, 0);
}

function residentKb(pid) {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
}

/**
 * Watches sockets in play from the outside, the same way for any server. `read` gives counters,
 * which come back as what each grew by in a second. A snake move is late by as much as it comes
 * more than 100 ms after the one before.
 */
export async function watch(sockets, read, { warmUpMs, measureMs } = USUAL) {
  const meter = new Meter();
  let moves = 0;
  for (const socket of sockets) {
    let lastMs;
    socket.on('message', (data, isBinary) => {
      meter.noteFrame(data.length);
      if (!isBinary) return;
      const nowMs = performance.now();
      if (lastMs) meter.noteLateness(nowMs - lastMs - MOVE_MS);
      lastMs = nowMs;
      moves++;
    });
  }
  await setTimeout(warmUpMs);
  const before = await read();
  const startMs = performance.now();
  meter.reset();
  moves = 0;
  await setTimeout(measureMs);
  const seconds = (performance.now() - startMs) / 1000;
  const seen = {
    bytes: meter.bytes / seconds,
    moves: moves / seconds,
    lateMs: meter.latenessMs(99),
  };
  const grown = Object.entries(await read()).map(([name, value]) => [
    name,
    (value - before[name]) / seconds,
  ]);
  return { ...seen, ...Object.fromEntries(grown) };
}

/** Figures for one player and one second. */
export async function measure(start, players, times = USUAL) {
  const server = await start();
  try {
    return await measureRunning(server, players, times);
  } finally {
    await server.stop();
  }
}

async function measureRunning(server, players, times) {
  await setTimeout(2000);
  const idleKb = residentKb(server.pid);
  const sockets = await server.fill(players);
  void setTimeout(times.warmUpMs).then(() => server.meter?.reset());
  const read = () => ({ cpu: cpuMicros(server.pid) });
  const { cpu, bytes, moves, lateMs } = await watch(sockets, read, times);
  const each = (total) => total / sockets.length;
  const figures = {
    'CPU µs': each(cpu),
    'core %': cpu / 10_000,
    bytes: each(bytes),
    frames: each(moves),
    KB: each(residentKb(server.pid) - idleKb),
    'gap p99 ms': lateMs,
    ...(server.meter && { 'tick p99 ms': server.meter.latenessMs(99) }),
  };
  const problems = [...(server.meter?.problems.keys() ?? [])];
  if (problems.length > 0) throw new Error(problems.join('; '));
  return figures;
}

export function mediansOf(runs) {
  return Object.fromEntries(
    Object.keys(runs[0]).map((name) => [
      name,
      Number(median(runs.map((run) => run[name])).toPrecision(3)),
    ]),
  );
}
