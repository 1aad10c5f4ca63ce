import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../server/store/db/database.ts';
import { BuiltServer, gridhall } from '../support/server/built-server.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { startPostgres } from '../support/services/postgres.ts';
import { postgresPath } from '../support/services/programs.ts';

async function contentsOf(location) {
  const db = await openDatabase(location);
  const contents = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    contents[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  await db.destroy();
  return contents;
}

describe.skipIf(!postgresPath)('admin copy-to-postgres', () => {
  it('copies every row of a stopped server, once, and its match goes on there', async () => {
    const [postgres, server] = await Promise.all([startPostgres(), BuiltServer.start()]);
    onTestFinished(() => server.remove().then(postgres.stop));
    const ann = await JsonClient.join(server.url, { name: '王小明' });
    await ann.request('PUT', 'api/players/me/password', { password: 'open sesame' });
    const code = await ann.createRoom('tetris', 'marathon');
    const socket = ann.connect(code);
    await socket.until('room');
    for (const type of ['start', 'restart']) {
      const before = socket.last('room').match?.id;
      socket.send({ type });
      await socket.until('room', ({ match }) => match && match.id !== before);
    }
    socket.send({ type: 'input', input: { action: 'hardDrop' } });
    await socket.until('view', ({ view }) => view.boards[0].placed === 1);

    const url = await postgres.newDatabase();
    const copy = () =>
      gridhall(['admin', 'copy-to-postgres'], { ...server.settings, DATABASE_URL: url }).exited;
    expect((await copy()).stderr).toMatch(/another Gridhall server is using it/);
    await server.stop();
    expect((await copy()).code).toBe(0);
    expect(await contentsOf({ url })).toEqual(
      await contentsOf({ file: join(server.folder.path, 'gridhall.db') }),
    );
    expect((await copy()).stderr).toMatch(/has players already/);

    server.settings.DATABASE_URL = url;
    await server.run();
    expect((await ann.connect(code).until('view')).view.boards[0].placed).toBe(1);
    expect((await ann.get('api/leaderboards/tetris-marathon')).you.player).toEqual(ann.player);
  });
});
