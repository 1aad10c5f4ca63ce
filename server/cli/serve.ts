import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { pino, type Logger } from 'pino';
import pretty from 'pino-pretty';
import type { Clock } from '../../shared/clock.ts';
import { GAMES } from '../../shared/games/registry.ts';
import { openHall } from '../compose.ts';
import { Dealing } from '../games/dealing.ts';
import type { DealReply } from '../games/registry.ts';
import { workerPool } from '../games/worker-pool.ts';
import { addressesOf } from '../http/addresses.ts';
import { buildApp } from '../http/app.ts';
import type { Thought } from '../rooms/services.ts';
import { parseSettings, type Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { openThreadedStore } from '../store/threaded-store.ts';
import { explained } from './explained.ts';
import { cannotOpen, locationOf } from './location.ts';

/** A stop that takes longer than this is cut short. */
const STOP_MS = 4500;

interface BuiltFiles {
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
  const settings = parseSettings(process.env);
  const log = makeLogger(settings);
  const store = await openStoreFor(settings, files.storeWorker);
  // Two pools, so that a slow puzzle or hint never makes a bot miss its move.
  const [puzzlers, thinkers] = [workerPool(files.gamesWorker), workerPool(files.gamesWorker)];
  const puzzles = new Dealing(puzzlers<DealReply>('deal'), puzzlers('inspect'));
  const hall = await openHall({
    settings,
    store,
    log,
    games: GAMES,
    clock: systemClock,
    date: () => new Date(),
    puzzles,
    consult: puzzlers('consult'),
    think: thinkers<Thought[]>('think'),
  });
  const app = await buildApp({ settings, store, hall, clientDir: fileURLToPath(files.client) });

  const { HOST: host, PORT: port } = settings;
  const listening = await explained(`Cannot listen on HOST ${host}, PORT ${port}`, () =>
    app.listen({ host, port }),
  );
  const { local, lan } = addressesOf(settings, port || Number(new URL(listening).port));
  console.log(`Gridhall is running\n  Local: ${local}`);
  for (const address of lan) console.log(`  LAN:   ${address}`);
  puzzles.stockUp(GAMES);

  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  setTimeout(() => process.exit(1), STOP_MS);
  // Rooms stop before their sockets close, so that nobody is charged a pause for the restart.
  const isStored = await hall.close();
  await app.close();
  await store.close();
  log.info(isStored ? 'Stopped, with every match stored' : 'Stopped, with the last write lost');
  process.exit(isStored ? 0 : 1);
}

function makeLogger({ LOG_LEVEL: level }: Settings): Logger {
  const { stderr } = process;
  return pino({ level }, stderr.isTTY ? pretty({ destination: stderr, sync: true }) : stderr);
}

function openStoreFor(settings: Settings, script: URL): Promise<Store> {
  return explained(cannotOpen(settings), async () => {
    const location = locationOf(settings);
    if ('file' in location) await mkdir(settings.DATA_DIR, { recursive: true });
    return openThreadedStore(script, location);
  });
}
