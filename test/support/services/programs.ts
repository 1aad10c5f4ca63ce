import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(...names) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function postgresFolder() {
  const folder = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' }).stdout?.trim();
  return folder && existsSync(join(folder, 'initdb')) ? folder : undefined;
}

export const chromiumPath =
  process.env.CHROMIUM ??
  onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
export const firefoxPath = process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');
export const webkitPath = onPath('Xvfb') && onPath('WebKitWebDriver');
export const postgresPath = postgresFolder();
export const pgbouncerPath = postgresPath && onPath('openssl') && onPath('pgbouncer');
export const redisPath = onPath('redis-server', 'valkey-server');
export const nginxPath = onPath('openssl') && onPath('nginx');

/** A line for each program that is missing: what is skipped, and how to get it. */
export function missingPrograms() {
  return [
    !chromiumPath &&
      'SKIPPED: the browser tests need Chromium. Run `apt-get install chromium`, or set CHROMIUM to its path.',
    !firefoxPath &&
      'SKIPPED: the Firefox test needs Firefox. Run `apt-get install firefox-esr`, or set FIREFOX to its path.',
    !webkitPath &&
      'SKIPPED: the WebKit test needs its driver and Xvfb. Run `apt-get install webkit2gtk-driver xvfb`.',
    !postgresPath &&
      'SKIPPED: the PostgreSQL tests need its server. Run `apt-get install postgresql libpq-dev`, with pg_config on PATH.',
    !pgbouncerPath &&
      'SKIPPED: the tests of database addresses need PgBouncer and openssl. Run `apt-get install pgbouncer openssl`.',
    !redisPath && 'SKIPPED: the cluster tests need Redis. Run `apt-get install redis-server`.',
    !nginxPath &&
      'SKIPPED: the proxy test needs nginx and openssl. Run `apt-get install nginx-light openssl`.',
  ].filter(Boolean);
}
