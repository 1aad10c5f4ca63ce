import { NEVER } from '../../shared/match/time.ts';
import type { Hall } from '../rooms/hall.ts';
import type { Alarm } from '../rooms/scheduler.ts';
import type { Visit } from '../rooms/visit.ts';
import { banned, unauthorized } from './identity.ts';

const CHECK_MS = 2000;

interface Caller {
  tokenHash: string;
  /** The store's revision of its people when this caller was last looked up. */
  revision?: string;
}

/**
 * Holds open sockets to what the store says now, because `gridhall admin` changes it from another
 * process. It costs one small read every two seconds, and none while nobody is connected.
 */
export class Doorman {
  private readonly callers = new Map<Visit, Caller>();
  private readonly alarm: Alarm;

  constructor(private readonly hall: Hall) {
    this.alarm = hall.services.scheduler.alarm(() => {
      this.checkLater();
      this.check().catch((error: unknown) => {
        hall.services.log.debug({ err: error }, 'Could not look up who is connected');
      });
    });
  }

  admit(visit: Visit, tokenHash: string): void {
    this.callers.set(visit, { tokenHash });
    if (this.callers.size === 1) this.checkLater();
  }

  forget(visit: Visit): void {
    this.callers.delete(visit);
    if (this.callers.size === 0) this.alarm.set(NEVER);
  }

  async check(): Promise<void> {
    const { store } = this.hall.services;
    const revision = await store.readMeta('people_revision');
    for (const [visit, caller] of [...this.callers]) {
      if (caller.revision === revision) continue;
      const identity = await store.identityByToken(caller.tokenHash);
      caller.revision = revision;
      if (!identity) {
        visit.cutShort(unauthorized());
      } else if (identity.banned) {
        visit.cutShort(banned());
        this.hall.expel(identity.player.id);
      } else if (identity.player.name !== visit.player.name) {
        this.hall.rename(identity.player);
      }
    }
  }

  private checkLater(): void {
    this.alarm.set(this.hall.services.scheduler.now() + CHECK_MS);
  }
}
