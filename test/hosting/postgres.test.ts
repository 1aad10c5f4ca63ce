import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openDatabase } from '../../server/store/db/database.ts';
import { gridhall, startServer } from '../support/server/built-server.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { startPgBouncer } from '../support/services/pgbouncer.ts';
import { startPostgres } from '../support/services/postgres.ts';
import { pgbouncerPath } from '../support/services/programs.ts';
import { startProxy } from '../support/services/tcp-proxy.ts';

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function playersAt(url) {
  const db = await openDatabase({ url });
  return (await sql`select id from players`.execute(db).finally(() => db.destroy())).rows;
}

const secondServer = async (DATABASE_URL) =>
  (await gridhall(['serve'], { DATABASE_URL }).exited).stderr;

describe.skipIf(!pgbouncerPath)('PostgreSQL', () => {
  let postgres, pooler;
  beforeAll(async () => {
    postgres = await startPostgres();
    pooler = await startPgBouncer(postgres);
  });
  afterAll(async () => {
    await pooler.stop();
    postgres.stop();
  });
  const pooled = (url) => url.replace(`:${postgres.port}/`, `:${pooler.port}/`);

  it('takes writes again after its connections vanish in mid-transaction, and health tells', async () => {
    const url = await postgres.newDatabase();
    const proxy = await startProxy(url);
    const server = await startServer({ DATABASE_URL: proxy.url });
    const visitor = new JsonClient(server.url);
    const health = async () => (await visitor.get('healthz')).error?.message ?? 'ok';
    const lockHolders = () => query(url, "select pid from pg_locks where locktype = 'advisory'");
    const [first] = await lockHolders();

    proxy.onSend = (text, link) => {
      if (!text.includes('insert into "players"')) return;
      // The first connection is the one that keeps other servers out.
      for (const lost of [link, proxy.links[0]]) lost.vanish();
      proxy.onSend = () => undefined;
    };
    const cutOff = visitor.request('POST', 'api/players', {});
    await expect.poll(health).toMatch('is locked by a transaction');

    const ann = await JsonClient.join(server.url);
    expect((await cutOff).body.error.code).toBe('storage_down');
    expect([await health(), await playersAt(url)]).toEqual(['ok', [{ id: ann.player.id }]]);
    await expect.poll(lockHolders).toEqual([expect.not.objectContaining(first)]);
  }, 30_000);

  it('serves one server through a transaction pooler, and the next once that is killed', async () => {
    const url = await postgres.newDatabase();
    const server = await startServer({ DATABASE_URL: pooled(url) });
    const ann = await JsonClient.join(server.url);
    expect(await secondServer(pooled(url))).toMatch('another Gridhall server is using it');
    await server.restart('SIGKILL');
    expect((await ann.get('api/session')).player).toEqual(ann.player);
    const holding = `select backend_xmin from pg_locks join pg_stat_activity using (pid)
      where locktype = 'advisory' and datname = current_database()`;
    await expect.poll(() => query(url, holding)).toEqual([{ backend_xmin: null }]);
  });

  it('migrates once for processes that start together behind the pooler', async () => {
    const url = pooled(await postgres.newDatabase());
    expect(await Promise.all([url, url, url].map(playersAt))).toEqual([[], [], []]);
  });

  it.each([
    ['', 'opens'],
    ['?sslmode=prefer', 'opens'],
    ['?sslmode=require', 'opens'],
    ['?sslmode=require&uselibpqcompat=true', 'opens'],
    ['?sslmode=no-verify', 'opens'],
    ['?sslmode=verify-ca&sslrootcert=FILE', 'opens'],
    ['?sslmode=verify-full&sslrootcert=FILE', /use the name in its certificate/],
    ['?sslmode=verify-full', /self.signed.*; set sslrootcert to the file/],
    ['?sslmode=verify-ca', /self.signed.*; set sslrootcert to the file/],
    ['?sslrootcert=system', /self.signed.*; set sslrootcert to the file/],
    ['?sslmode=disable', /SSL required/],
    ['?options=-c%20jit%3Doff', /the pooler refuses that parameter/],
  ])("with a provider's own certificate and %j: %s", async (parameters, outcome) => {
    const url = pooled(await postgres.newDatabase()) + parameters.replace('FILE', pooler.cert);
    expect(await playersAt(url).then(() => 'opens', String)).toMatch(outcome);
  });

  it('trusts the authorities that Node does with sslrootcert=system', async () => {
    const url = pooled(await postgres.newDatabase()).replace('127.0.0.1', 'localhost');
    const server = await startServer({
      DATABASE_URL: `${url}?sslrootcert=system`,
      NODE_EXTRA_CA_CERTS: pooler.cert,
    });
    expect(await new JsonClient(server.url).get('healthz')).toEqual({ status: 'ok' });
  });

  it('does without TLS only where the address allows it', async () => {
    const url = await postgres.newDatabase();
    expect(await playersAt(`${url}?sslmode=prefer`)).toEqual([]);
    await expect(playersAt(`${url}?sslmode=require`)).rejects.toThrow('set sslmode=disable');
  });

  it('says how to write an address that cannot be read', async () => {
    const url = (await postgres.newDatabase()).replace('test@', 'test:pass#word@');
    await expect(playersAt(url)).rejects.toThrow('percent-encode');
  });

  it("minds another program's migrations only in its own schema", async () => {
    const url = await postgres.newDatabase();
    await query(
      url,
      `create schema shop;
       create table shop.kysely_migration as select 'orders' as name;
       create table shop.kysely_migration_lock (id text)`,
    );
    expect(await playersAt(url)).toEqual([]);
    await expect(playersAt(`${url}?options=-c%20search_path%3Dshop`)).rejects.toThrow(
      "another program's tables",
    );
  });
});
