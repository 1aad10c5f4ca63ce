import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { gridhall, temporaryFolder } from '../support/server/built-server.ts';
import { openSite } from '../support/server/test-site.ts';

const RELEASES = fileURLToPath(new URL('../fixtures/releases/', import.meta.url));
const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** What one release wrote, answered and took, in a folder that is named after its commit. */
export class Release {
  static all() {
    return readdirSync(RELEASES).map((name) => new Release(name));
  }

  constructor(name) {
    this.name = name;
  }

  get isRecorded() {
    return existsSync(this.pathOf('.'));
  }

  pathOf(file) {
    return join(RELEASES, this.name, file);
  }

  read(name) {
    return JSON.parse(readFileSync(this.pathOf(`${name}.json`), 'utf8'));
  }

  /** On the day that the database was written, so that nothing in it has expired. */
  openSite(settings = {}, location = copyOf(this.pathOf('gridhall.db')).location) {
    const epochMs = Date.parse(this.read('database').writtenAt);
    return openSite(settings, '/', { ...location, epochMs });
  }
}

/** A copy of an SQLite database for one test: where a site finds it, and where a command does. */
export function copyOf(database) {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, 'gridhall.db');
  copyFileSync(database, file);
  return { location: { file }, settings: { DATA_DIR: folder.path } };
}

/** `{DATA_DIR}` in an argument stands for that setting, and other paths start at the checkout. */
export function runCommand({ args, input = '' }, settings = {}, options = {}) {
  const words = args.map((word) => word.replace('{DATA_DIR}', settings.DATA_DIR));
  const { child, exited } = gridhall(words, settings, { cwd: CHECKOUT, ...options });
  child.stdin.end(input);
  return exited;
}
