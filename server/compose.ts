import type { Logger } from 'pino';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import type { Clock } from '../shared/clock.ts';
import type { Mode } from '../shared/match/mode.ts';
import { Quotas } from './limits/quotas.ts';
import type { Cluster } from './rooms/cluster.ts';
import { DailyCalendar } from './rooms/formats/daily-calendar.ts';
import { Hall } from './rooms/hall.ts';
import type { WorkersFor } from './rooms/match/workers.ts';
import { Journal } from './rooms/storage/journal.ts';
import { Reruns } from './rooms/storage/reruns.ts';
import { Sweeper } from './rooms/storage/sweeper.ts';
import { UnfinishedGames } from './rooms/storage/unfinished-games.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';
import { Scheduler } from './time/scheduler.ts';
import { WallClock } from './time/wall-clock.ts';

// Shared schemas use the small build of zod, which has no messages until it is given a language.
z.config(en());

/** The running parts of a server, short of HTTP. Each user of them names the few that it needs. */
export interface Core {
  hall: Hall;
  modes: Mode[];
  store: Store;
  /** Rooms and matches are written through the journal, never to the store directly. */
  journal: Journal;
  reruns: Reruns;
  unfinishedGames: UnfinishedGames;
  workersFor: WorkersFor;
  quotas: Quotas;
  scheduler: Scheduler;
  wallClock: WallClock;
  dailyCalendar: DailyCalendar;
  log: Logger;
  cluster?: Cluster;
}

export interface OpenCore extends Core {
  sweeper: Sweeper;
  /** Settles when every room that the last server left open is open again. */
  restored: Promise<void>;
  /** Stops every match where it stands and stores it. Says whether the store took all of it. */
  close(): Promise<boolean>;
}

/** The world outside the rooms. The server hands in the real one, and tests hand in fakes. */
export interface Surroundings extends Pick<Core, 'modes' | 'store' | 'workersFor' | 'log'> {
  settings: Settings;
  clock: Clock;
  date: () => Date;
  /** Only for a process of a cluster. */
  clusterFor?: (core: Core) => Cluster;
}

/** Puts the rooms together, and takes up whatever the last server left in the store. */
export async function openCore(surroundings: Surroundings): Promise<OpenCore> {
  const { settings, clock, date, clusterFor, ...given } = surroundings;
  const { store, log } = given;
  const wallClock = new WallClock(date, settings.TIME_ZONE);
  await store.useTimeZone(settings.TIME_ZONE, wallClock.nowMs());
  const lastClockMs = await store.lastClockMs();
  // The server's clock carries on from its last stored reading, so downtime is on nobody's time.
  const offsetMs = lastClockMs - clock.now();
  const scheduler = new Scheduler(
    { ...clock, now: () => clock.now() + offsetMs },
    (error) => log.error({ err: error }, 'A scheduled task failed'),
    (frozenMs) => {
      log.warn({ frozenMs: Math.round(frozenMs) }, 'The process was frozen; matches stood still');
      for (const room of hall.openRooms) room.thaw();
    },
  );
  const journal: Journal = new Journal(
    { commit: (batch) => (parts.cluster ?? store).commit(batch) },
    scheduler,
    wallClock,
    log,
    settings.JOURNAL_INTERVAL_MS,
  );
  const parts = {
    ...{ ...given, scheduler, wallClock, journal },
    dailyCalendar: new DailyCalendar(await store.lastUnvariedDay(wallClock.today())),
    quotas: new Quotas(scheduler),
    reruns: new Reruns(given.modes),
    site: { chat: settings.CHAT, publicRooms: settings.PUBLIC_ROOMS },
    maxRooms: settings.MAX_ROOMS,
    onGameKept: (playerId: string): void => unfinishedGames.trimSoon(playerId),
    cluster: undefined as Cluster | undefined,
  };
  // The hall and the cluster call each other, so the hall gets its cluster once both exist.
  const hall: Hall = new Hall(parts);
  const unfinishedGames: UnfinishedGames = new UnfinishedGames({ ...parts, hall });
  parts.cluster = clusterFor?.({ ...parts, hall, unfinishedGames });
  const core = { ...parts, hall, unfinishedGames };

  await hall.open(lastClockMs);
  const restored = hall.restoreAll();
  const retention = { replayDays: settings.REPLAY_DAYS, guestDays: settings.GUEST_DAYS };
  const sweeper = new Sweeper(core, retention);
  sweeper.start();
  const close = (): Promise<boolean> => {
    sweeper.stop();
    return hall.close();
  };
  return { ...core, sweeper, restored, close };
}
