import type { Logger } from 'pino';
import type { SavedGame } from '../../../shared/protocol/api/site.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { Store } from '../../store/store.ts';
import type { Scheduler } from '../../time/scheduler.ts';
import type { Hall } from '../hall.ts';
import type { Journal } from './journal.ts';

/** Time for a page at the limit to end the game that its player chose, in place of the oldest. */
const TRIM_DELAY_MS = 5000;

interface Needs {
  hall: Pick<Hall, 'isClosed' | 'discard' | 'reach'>;
  store: Pick<Store, 'unfinishedGames'>;
  journal: Pick<Journal, 'catchUp'>;
  scheduler: Scheduler;
  log: Logger;
}

/** Holds each player's unfinished games to their limit. */
export class UnfinishedGames {
  private readonly due = new Set<string>();

  constructor(private readonly needs: Needs) {}

  /** Newest first. */
  async list(playerId: string): Promise<SavedGame[]> {
    await this.needs.journal.catchUp();
    const { kept, overLimit, displaced } = await this.needs.store.unfinishedGames(playerId);
    for (const code of overLimit) await this.end(code, playerId);
    for (const code of displaced)
      await (await this.needs.hall.reach(code))?.ask('dropUntouched', playerId);
    return kept;
  }

  /** For when a player has made the first move in a game, or has had one parked. */
  trimSoon(playerId: string): void {
    const { hall, scheduler, log } = this.needs;
    if (this.due.has(playerId)) return;
    this.due.add(playerId);
    const trim = (): void => {
      this.due.delete(playerId);
      if (hall.isClosed) return;
      this.list(playerId).catch((error: unknown) =>
        log.debug({ err: error }, "Could not count a player's unfinished games"),
      );
    };
    scheduler.alarm(trim).set(scheduler.now() + TRIM_DELAY_MS);
  }

  async end(code: string, playerId: string): Promise<void> {
    await this.needs.hall.discard(code, playerId).catch((error: unknown) => {
      // It has ended meanwhile, as a daily whose day is over does as soon as it is loaded.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
