import { createHmac } from 'node:crypto';
import type { Mode } from '../../../shared/match/mode.ts';
import type { RoomSettings } from '../../../shared/protocol/client-messages.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { Store } from '../../store/store.ts';
import type { WallClock } from '../../time/wall-clock.ts';
import type { Journal } from '../storage/journal.ts';
import type { DailyCalendar } from './daily-calendar.ts';
import type { Creator, Format, RoomOpener } from './format.ts';
import type { DailyRecord } from './record.ts';
import { challengeFormat } from './standard.ts';

/** Everyone gets the same deal on one day. A player's first attempt is ranked, and the rest are practice. */
export function dailyChallenge(record: DailyRecord = { kind: 'daily' }): Format {
  const challenge = challengeFormat('daily');
  const format: Format = {
    ...challenge,
    record,
    status: { ...challenge.status, endedByMidnight: record.endedByMidnight },

    async deal(
      { code, config, playerId, giveUpLastMatch },
      { store, puzzles, wallClock, dailyCalendar },
    ) {
      const [day, { game }] = [record.day ?? wallClock.today(), config.mode];
      // Without the secret, no day's seed tells anything of another's.
      const secret = await store.readMeta('daily_secret');
      const seed = createHmac('sha256', secret).update(`${day} ${game}`).digest('hex');
      // The room may have been opened on another day than this.
      const options = config.mode.rules.optionsSchema.parse(
        dailyCalendar.termsOn(day, config.mode)?.options,
      );
      const dealt = await puzzles.deal(config.mode, { ...options, seed });
      // Whether this is a first attempt depends on the last one's result.
      await giveUpLastMatch();
      const isOver = day < wallClock.today() && record.day !== undefined;
      const attempt = isOver ? 'practice' : await store.claimDaily({ playerId, game, day }, code);
      if (attempt === 'elsewhere') {
        throw new Refusal('match_in_progress', 'Your ranked attempt is under way in another room');
      }
      return { ...dealt, options, daily: day, ...(attempt === 'practice' && { practice: true }) };
    },

    /** A ranked attempt ends with its day, because from then on everyone's replays of it are public. */
    deadlines({ live, nowMs, become }, { wallClock }) {
      const day = live?.match.header.daily;
      if (!day || !live.isRankedDaily || live.isOver) return [];
      const act = (): void => {
        live.resign(0);
        become(dailyChallenge({ kind: 'daily', day, endedByMidnight: true }));
      };
      return [{ atMs: nowMs + wallClock.msLeftOf(day), act }];
    },

    after: (event) =>
      event.type === 'begin' ? dailyChallenge({ kind: 'daily', day: event.daily }) : format,
  };
  return format;
}

interface DailyNeeds {
  hall: RoomOpener & { reach(code: string): Promise<unknown> };
  store: Pick<Store, 'firstAttempt'>;
  journal: Pick<Journal, 'flush'>;
  wallClock: WallClock;
  dailyCalendar: DailyCalendar;
}

function settingsOn({ dailyCalendar }: DailyNeeds, mode: Mode, day: string): RoomSettings {
  return {
    game: mode.game,
    mode: mode.name,
    options: { ...dailyCalendar.termsOn(day, mode)?.options },
  };
}

/** For a day that is over. */
export function openPractice(
  needs: DailyNeeds,
  creator: Creator,
  mode: Mode,
  day: string,
): Promise<{ code: string }> {
  return needs.hall.create(creator, settingsOn(needs, mode, day), {
    format: dailyChallenge({ kind: 'daily', day }),
  });
}

/** The room of an attempt that is under way, or else a new one. */
export async function openDaily(
  needs: DailyNeeds,
  creator: Creator,
  mode: Mode,
): Promise<{ code: string }> {
  const [{ hall, store, journal, wallClock }, { game }] = [needs, mode];
  const first = await store.firstAttempt({
    playerId: creator.player.id,
    game,
    day: wallClock.today(),
  });
  if (first && !first.isOver && (await hall.reach(first.roomCode))) return { code: first.roomCode };
  const settings = settingsOn(needs, mode, wallClock.today());
  const { code } = await hall.create(creator, settings, { format: dailyChallenge() });
  // Stored before it is used, so that an attempt is never claimed for a room that a crash forgot.
  await journal.flush();
  return { code };
}
