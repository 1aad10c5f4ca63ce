import type { Logger } from 'pino';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import type { Clock } from '../shared/clock.ts';
import type { Cluster } from './rooms/cluster.ts';
import { Hall } from './rooms/hall.ts';
import type { RoomServices } from './rooms/services.ts';
import { Journal } from './rooms/storage/journal.ts';
import { Reruns } from './rooms/storage/reruns.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';
import { dayAt, endOfDay } from './time/calendar.ts';
import { Scheduler } from './time/scheduler.ts';

// Shared schemas use the small build of zod, which has no messages until it is given a language.
z.config(en());

/** The world outside the rooms. The server hands in the real one, and tests hand in fakes. */
export interface Surroundings extends Pick<
  RoomServices,
  'modes' | 'puzzles' | 'consult' | 'think' | 'date'
> {
  settings: Settings;
  clock: Clock;
  store: Store;
  log: Logger;
  /** Only for a process of a cluster. */
  clusterFor?: (hall: Hall) => Cluster;
}

/** Puts the rooms together, and takes up whatever the last server left in the store. */
export async function openHall({
  settings,
  clock,
  store,
  clusterFor,
  ...rest
}: Surroundings): Promise<Hall> {
  await store.useTimeZone(settings.TIME_ZONE, rest.date().getTime());
  const lastClockMs = await store.lastClockMs();
  // The server's clock carries on from its last stored reading, so downtime is on nobody's time.
  const offsetMs = lastClockMs - clock.now();
  const scheduler = new Scheduler({ ...clock, now: () => clock.now() + offsetMs }, (error) => {
    rest.log.error({ err: error }, 'A scheduled task failed');
  });
  const journal = new Journal(
    { commit: (batch) => (services.cluster ?? store).commit(batch) },
    scheduler,
    rest.date,
    rest.log,
    settings.JOURNAL_INTERVAL_MS,
  );
  const services: RoomServices = {
    ...rest,
    scheduler,
    journal,
    store,
    reruns: new Reruns(rest.modes),
    today: () => dayAt(rest.date().getTime(), settings.TIME_ZONE),
    msLeftOf: (day) => endOfDay(day, settings.TIME_ZONE) - rest.date().getTime(),
    spread: (news) => hall.spread(news),
    chat: settings.CHAT,
    publicRooms: settings.PUBLIC_ROOMS,
  };
  const hall = new Hall(services, settings.MAX_ROOMS, {
    replayDays: settings.REPLAY_DAYS,
    guestDays: settings.GUEST_DAYS,
  });
  services.cluster = clusterFor?.(hall);
  await hall.open(lastClockMs);
  return hall;
}
