import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe } from 'vitest';
import { openDatabase } from '../../../server/store/db/database.ts';
import { openStore } from '../../../server/store/store.ts';
import { startPostgres } from '../services/postgres.ts';
import { postgresPath } from '../services/programs.ts';
import { temporaryFolder } from './built-server.ts';

/**
 * Runs a suite on SQLite and on PostgreSQL. The suite's argument takes a function that, before each
 * test, gets a new `store` with the players A to J, the `db` under it and its `location`.
 */
export function onEachDatabase(suite) {
  const withStore = (newLocation) => {
    let opened;
    beforeEach(async () => {
      const location = await newLocation();
      opened = { location, store: await openStore(location), db: await openDatabase(location) };
      for (const id of 'ABCDEFGHIJ')
        await opened.store.addPlayer({ id, name: id }, `hash of ${id}`, 0);
    });
    afterEach(() => Promise.all([opened.store.close(), opened.db.destroy()]));
    suite((open) => beforeEach(() => void open(opened)));
  };

  describe('on SQLite', () => {
    const folder = temporaryFolder();
    let files = 0;
    afterAll(folder.remove);
    withStore(() => ({ file: join(folder.path, `${++files}.db`) }));
  });

  describe.skipIf(!postgresPath)('on PostgreSQL', () => {
    let postgres;
    beforeAll(async () => (postgres = await startPostgres()));
    afterAll(() => postgres.stop());
    withStore(async () => ({ url: await postgres.newDatabase() }));
  });
}
