import {
  CompiledQuery,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  sql,
  type DatabaseConnection,
  type Driver,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { migrate } from './migrations.ts';
import { connectPostgres } from './postgres-connection.ts';
import type { Database, Tables } from './schema.ts';

// Nothing here is set for a session or held by one. Behind a pooler such as PgBouncer, each
// transaction may run in another.

/** A connection can vanish with neither end told, so each end gives up by itself. 0 means never. */
interface Timeouts {
  /** PostgreSQL ends a transaction that is left idle, which frees its locks. */
  idleMs: number;
  statementMs: number;
  /** This end drops a silent connection. It is longer than the pool keeps an unused one. */
  silenceMs: number;
}

const ALONE: Timeouts = { idleMs: 8000, statementMs: 12_000, silenceMs: 15_000 };
/** A frozen process must not hold its locks for as long as its lease lasts. */
const SHARED: Timeouts = { ...ALONE, idleMs: 2000 };
/** One statement may have to go through a whole table. */
const MIGRATING: Timeouts = { ...ALONE, statementMs: 0, silenceMs: 0 };

/** Kysely's own number, so that servers of every version take turns. */
const MIGRATION_LOCK = '3853314791062309107';

export async function openPostgres(url: string, isShared = false): Promise<Database> {
  const migrating = await connect(url, MIGRATING);
  try {
    const schema = sql<{ name: string | null }>`select current_schema() as name`;
    await migrate(migrating, (await schema.execute(migrating)).rows[0].name ?? undefined);
  } finally {
    await migrating.destroy();
  }
  return connect(url, isShared ? SHARED : ALONE);
}

async function connect(url: string, timeouts: Timeouts): Promise<Database> {
  const { client, config } = await connectPostgres(url, timeouts.silenceMs);
  await client.end();
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types });
  // The pool replaces a connection that breaks; unheard, that error would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (pooled) => pooled.on('error', () => undefined));
  return new Kysely<Tables>({ dialect: new Postgres(pool, timeouts) });
}

class Postgres extends PostgresDialect {
  constructor(
    private readonly pool: pg.Pool,
    private readonly timeouts: Timeouts,
  ) {
    super({ pool });
  }

  override createAdapter(): PostgresAdapter {
    return new PoolerSafeAdapter();
  }

  override createDriver(): Driver {
    return new TimedDriver(this.pool, this.timeouts);
  }
}

type PostgresConnection = Parameters<PostgresDriver['rollbackTransaction']>[0];

class TimedDriver extends PostgresDriver {
  constructor(
    pool: pg.Pool,
    private readonly timeouts: Timeouts,
  ) {
    super({ pool });
  }

  override async beginTransaction(
    connection: DatabaseConnection,
    { isolationLevel = 'read committed', accessMode }: TransactionSettings,
  ): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(`
        begin isolation level ${isolationLevel} ${accessMode ?? ''};
        set local idle_in_transaction_session_timeout = ${this.timeouts.idleMs};
        set local statement_timeout = ${this.timeouts.statementMs}`),
    );
  }

  /** On a dead connection a rollback fails too, and its error would hide the cause. */
  override async rollbackTransaction(connection: PostgresConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch(() => undefined);
  }
}

class PoolerSafeAdapter extends PostgresAdapter {
  /** Begins the transaction that the migrations then run in, so that the lock ends with it. */
  override async acquireMigrationLock(db: Database): Promise<void> {
    await sql.raw(`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`).execute(db);
  }

  override releaseMigrationLock(): Promise<void> {
    return Promise.resolve();
  }
}
