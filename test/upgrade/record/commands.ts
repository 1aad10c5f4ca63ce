import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { HIDDEN_SINGLE } from '../../support/games/sudoku-puzzles.ts';
import { helpOf } from '../help.ts';
import { copyOf, runCommand } from '../releases.ts';

const REPLAYS = 'test/fixtures/replays';
const PUZZLES = `${HIDDEN_SINGLE.givens}\n${'.'.repeat(81)}\n${'11'.padEnd(81, '.')}\n`;

/** For each setting, a value that is taken and, unless any text will do, one that is refused. */
const SETTINGS = {
  PORT: { taken: '0', refused: '65536' },
  HOST: { taken: '127.0.0.1' },
  DATA_DIR: {},
  PUBLIC_URL: { taken: 'https://example.com/games', refused: 'ftp://example.com' },
  TRUST_PROXY: { taken: '127.0.0.1, 10.0.0.0/8', refused: 'anyone' },
  DATABASE_URL: { refused: 'gridhall' },
  REDIS_URL: { refused: 'gridhall' },
  SITE_NAME: { taken: 'Friday Games', refused: 'x'.repeat(1000) },
  SITE_ABOUT: { taken: 'Run by the chess club', refused: 'x'.repeat(1001) },
  BACKUP_DIR: {},
  BACKUP_SCHEDULE: { taken: '30 4 * * 1', refused: 'nightly' },
  BACKUP_KEEP: { taken: '10000', refused: 'many' },
  OIDC_ISSUER: { refused: 'gridhall' },
  OIDC_CLIENT_ID: {},
  OIDC_CLIENT_SECRET: { taken: 'secret' },
  OIDC_ONLY: { taken: 'off', refused: 'perhaps' },
  JOIN_PASSWORD: { taken: 'open sesame' },
  CHAT: { taken: 'off', refused: 'perhaps' },
  PUBLIC_ROOMS: { taken: 'OFF', refused: 'perhaps' },
  CLUBS: { taken: 'off', refused: 'perhaps' },
  TIME_ZONE: { taken: 'Asia/Shanghai', refused: 'Nowhere' },
  MAX_ROOMS: { taken: '1000000', refused: 'many' },
  JOURNAL_INTERVAL_MS: { taken: '100', refused: 'often' },
  REPLAY_DAYS: { taken: '36500', refused: 'many' },
  GUEST_DAYS: { taken: '1', refused: 'many' },
  RATE_LIMIT: { taken: 'off', refused: 'perhaps' },
  METRICS_TOKEN: { taken: 'scraper' },
  LOG_LEVEL: { taken: 'warn', refused: 'loud' },
};

export async function settingsOf(checkout) {
  const { settingsSchema } = await import(join(checkout, 'server/settings.ts'));
  const names = Object.keys(settingsSchema.shape);
  expect(Object.keys(SETTINGS), 'Give each setting its values').toEqual(names);
  return SETTINGS;
}

/** The help of a command and of all below it, by their words. */
export async function usageOf(build, words = []) {
  const help = await helpOf(words, build);
  const usage = { [words.join(' ')]: help };
  for (const name of help.commands.filter((command) => command !== 'help')) {
    Object.assign(usage, await usageOf(build, [...words, name]));
  }
  return usage;
}

/** Runs of the command line, in order and on one copy of the database, with what each printed. */
export async function runsOf(checkout, build, database, { account, matchIds }) {
  const run = (line, more) => ({ args: line.split(' '), ...more });
  const maze = 'maze generate --seed club --width 6 --height 4';
  const runs = [
    run(maze),
    run(`${maze} --algorithm prim --solution`),
    run(`${maze} --algorithm kruskal --format json`),
    run(`${maze} --algorithm wilson --format svg`),
    ...['easy', 'hard'].map((level) =>
      run(`sudoku generate --level ${level} --count 2 --seed club`),
    ),
    ...['solve', 'grade'].map((command) => run(`sudoku ${command} -`, { input: PUZZLES })),
    ...readdirSync(join(checkout, REPLAYS)).map((file) => run(`replay verify ${REPLAYS}/${file}`)),
    run('admin players'),
    run(`admin results ${account.name}`),
    run(`admin rename ${account.name} Ann`),
    run('admin ban Ann'),
    run('admin players Ann'),
    run('admin unban Ann'),
    run(`admin remove-result ${matchIds[0]} Ann`),
    run('admin results Ann'),
    run('admin reset-password Ann', { varies: true }),
    run('backup {DATA_DIR}/copy.db'),
  ];
  const { settings } = copyOf(database);
  for (const command of runs) {
    const { code, stdout, stderr } = await runCommand(command, settings, build);
    expect(code, stderr).toBe(0);
    if (!command.varies) command.stdout = stdout;
  }
  return runs;
}
