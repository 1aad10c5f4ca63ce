import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import type { Clock } from '../../shared/clock.ts';
import { MODES } from '../../shared/games/registry.ts';
import type { Drills } from '../../shared/protocol/api/library.ts';
import { offerFirstAdmin } from '../admin/first-admin.ts';
import { BackupSchedule } from '../backups/schedule.ts';
import { openCore, type Surroundings } from '../compose.ts';
import { Dealing } from '../games/dealing.ts';
import { workerPool } from '../games/worker-pool.ts';
import type { DealReply } from '../games/worker.ts';
import { addressesOf } from '../http/addresses.ts';
import type { App, Context } from '../http/context.ts';
import type { Thought } from '../rooms/match/workers.ts';
import { parseSettings, settingWarnings, type Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { openThreadedStore } from '../store/threaded-store.ts';
import { isNetworkShare, prepareDataFolder } from './data-folder.ts';
import { explained, hasCode, reasonFor } from './explained.ts';
import { cannotOpen, locationOf } from './location.ts';
import { openLog } from './log.ts';

/** A stop that takes longer than this is cut short. */
const STOP_MS = 4500;

interface BuiltFiles {
  main: URL;
  storeWorker: URL;
  gamesWorker: URL;
  client: URL;
}

const systemClock: Clock = {
  now: () => performance.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => {
      clearTimeout(timer);
    };
  },
};

export async function serve(files: BuiltFiles): Promise<void> {
  const stopping = stopSignal();
  // Left to guess which objects will last, V8 needs a quarter more memory a player and saves no time.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const settings = parseSettings(process.env);
  const { log, countErrors } = await openLog(settings);
  for (const warning of settingWarnings(process.env)) log.warn(warning);
  // The store's thread starts while this one loads the HTTP server's code.
  const [store, { buildApp }] = await Promise.all([
    openStoreFor(settings, files.storeWorker, log),
    import('../http/app.ts'),
  ]);
  const { clusterFor, redis } = await connectCluster(settings, log);
  // Two pools, so that a slow puzzle or hint never makes a bot miss its move.
  const [puzzlers, thinkers] = [workerPool(files.gamesWorker), workerPool(files.gamesWorker)];
  const dealing = new Dealing(puzzlers<DealReply>('deal'), puzzlers('inspect'));
  const core = await openCore({
    settings,
    store,
    log,
    clusterFor,
    modes: MODES,
    clock: systemClock,
    date: () => new Date(),
    workersFor: (asker) => ({
      puzzles: dealing.sourceFor(asker),
      consult: (consultation) => puzzlers('consult')(consultation, asker()),
      drill: (request) => puzzlers<Drills>('drill')(request, asker()),
      think: (requests) => thinkers<Thought[]>('thinkForOneTurn')(requests, asker()),
    }),
  });
  const clientDir = fileURLToPath(files.client);
  const backups = await scheduleBackups(settings, files.main, log);
  const app = await buildApp({ ...core, settings, clientDir, countErrors, redis, backups });
  const adminSecret = await offerFirstAdmin(store, Date.now()).catch((error: unknown) => {
    log.warn({ err: error }, "Could not store the first admin's link");
    return undefined;
  });
  announce(settings, await listen(app, settings), adminSecret);
  void core.restored.then(() => dealing.stockUp(MODES));

  await stopping;
  backups?.stop();
  // Rooms stop before their sockets close, so that nobody is charged a pause for the restart.
  const isStored = await core.close();
  await app.close();
  await store.close();
  log.info(isStored ? 'Stopped, with every match stored' : 'Stopped, with the last write lost');
  process.exit(isStored ? 0 : 1);
}

/** Heard from the very start, because a container's first process ignores a signal that it does not handle. */
async function stopSignal(): Promise<void> {
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  setTimeout(() => process.exit(1), STOP_MS);
}

async function openStoreFor(settings: Settings, script: URL, log: Logger): Promise<Store> {
  const location = locationOf(settings);
  if ('file' in location) {
    await prepareDataFolder(settings.DATA_DIR);
    if (await isNetworkShare(settings.DATA_DIR)) {
      log.warn('DATA_DIR is on a network share, where SQLite can lose data; use a local disk');
    }
  }
  return explained(cannotOpen(settings), () => openThreadedStore(script, location));
}

async function scheduleBackups(
  settings: Settings,
  main: URL,
  log: Logger,
): Promise<BackupSchedule | undefined> {
  if (settings.BACKUP_DIR === undefined) return undefined;
  if (settings.DATABASE_URL !== undefined) {
    log.warn('BACKUP_DIR does nothing with DATABASE_URL; back up with pg_dump');
    return undefined;
  }
  const backups = new BackupSchedule(settings.BACKUP_DIR, {
    settings,
    log,
    main: fileURLToPath(main),
  });
  await backups.catchUp();
  return backups;
}

/** The cluster's code is loaded only for a cluster. */
async function connectCluster(
  { REDIS_URL: url }: Settings,
  log: Logger,
): Promise<Pick<Surroundings, 'clusterFor'> & Pick<Context, 'redis'>> {
  if (url === undefined) return {};
  const { connectRedis } = await import('../cluster/redis.ts');
  const { RedisCluster } = await import('../cluster/redis-cluster.ts');
  const [publisher, subscriber] = await explained('Cannot connect to REDIS_URL', () =>
    Promise.all([connectRedis(url, log), connectRedis(url, log)]),
  );
  return {
    clusterFor: (core) => new RedisCluster(core, { publisher, subscriber }),
    redis: publisher,
  };
}

/** Gives the port that it got. */
async function listen(app: App, { HOST: host, PORT: port }: Settings): Promise<number> {
  try {
    const address = await app.listen({ host, port });
    return port || Number(new URL(address).port);
  } catch (error) {
    const problem = `Cannot listen on HOST ${host}, PORT ${port}: ${reasonFor(error)}`;
    const remedy = hasCode(error, 'EADDRINUSE', 'EACCES')
      ? 'set PORT to another'
      : 'set HOST to an address of this machine';
    throw new Error(`${problem}; ${remedy}`, { cause: error });
  }
}

function announce(settings: Settings, port: number, adminSecret: string | undefined): void {
  const { local, lan } = addressesOf(settings, port);
  console.log(`Gridhall is running\n  Local: ${local}`);
  for (const address of lan) console.log(`  LAN:   ${address}`);
  if (settings.PUBLIC_URL) console.log(`  Public: ${settings.PUBLIC_URL}`);
  if (adminSecret === undefined) return;
  const link = `${(settings.PUBLIC_URL ?? local).replace(/\/+$/, '')}/admin#${adminSecret}`;
  console.log(`To become its admin, open this within an hour:\n  ${link}`);
}
