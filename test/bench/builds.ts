import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAIN } from '../support/server/built-server.ts';

const ROOT = join(import.meta.dirname, '../..');
const BASELINE = process.env.BENCH_BASELINE ?? '7312ce6';

/** It is built with today's packages, so that only Gridhall's own code differs. */
function buildBaseline() {
  const folder = join(tmpdir(), `gridhall-baseline-${BASELINE}`);
  const main = join(folder, 'dist/server/main.js');
  if (existsSync(main)) return main;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const input = execFileSync('git', ['archive', BASELINE], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  execFileSync('npm', ['run', 'build'], { cwd: folder, env: { PATH: process.env.PATH } });
  return main;
}

/** The options of `BuiltServer` for an earlier commit, and for the working tree. */
export const BUILDS = { baseline: { main: buildBaseline() }, now: { main: MAIN } };
