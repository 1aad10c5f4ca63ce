import { NEVER } from '../../../shared/match/time.ts';
import { CLOSE_TRY_AGAIN } from '../../../shared/protocol/server-messages.ts';
import type { Core } from '../../compose.ts';
import type { Connection } from '../../rooms/connection.ts';
import { tell, type Peer } from '../../rooms/peer.ts';
import type { Identity, Membership } from '../../store/players/players.ts';
import type { Alarm } from '../../time/scheduler.ts';
import { banned, unauthorized } from '../auth/identity.ts';

const CHECK_MS = 2000;
const MAX_REMEMBERED = 2000;

export type Visitor = Pick<Identity, 'player' | 'membership'>;

interface Caller extends Pick<Identity, 'membership'> {
  peer: Peer;
  tokenHash: string;
  address: string;
  /** The store's revision of its people when this caller was last looked up. */
  revision?: string;
  /** The notice that this caller was last told of. */
  notice?: string | null;
}

function hasOtherRole(before: Membership, now: Membership): boolean {
  if (before.isAdmin && !now.isAdmin) return true;
  return Object.entries(before.roles).some(
    ([clubId, role]) => role !== 'applicant' && now.roles[clubId] !== role,
  );
}

/**
 * Holds open sockets to what the store says now, because `gridhall admin` changes it from another
 * process. It costs two small reads every two seconds, and none while nobody is connected.
 */
export class SocketSessions {
  private readonly callers = new Map<Connection, Caller>();
  /** Those who have just left, oldest first, by their tokens' hashes. */
  private readonly departed = new Map<string, Visitor>();
  private readonly alarm: Alarm;
  private revision: string | undefined;
  private checking: Promise<void> | undefined;

  constructor(
    private readonly needs: Pick<Core, 'hall' | 'store' | 'scheduler' | 'wallClock' | 'log'>,
  ) {
    this.alarm = needs.scheduler.alarm(() => {
      this.checkLater();
      this.checking ??= this.check()
        .catch((error: unknown) =>
          needs.log.debug({ err: error }, 'Could not look up who is connected'),
        )
        .finally(() => (this.checking = undefined));
    });
  }

  admit(connection: Connection, caller: Caller): void {
    this.callers.set(connection, caller);
    if (this.callers.size === 1) this.checkLater();
  }

  forget(connection: Connection): void {
    const caller = this.callers.get(connection);
    if (caller)
      this.departed.set(caller.tokenHash, {
        player: connection.player,
        membership: caller.membership,
      });
    const [oldest] = this.departed.keys();
    if (this.departed.size > MAX_REMEMBERED) this.departed.delete(oldest);
    this.drop(connection);
  }

  /** Lets a player back into their match while the database cannot say who they are. */
  recall(tokenHash: string): Visitor | undefined {
    const open = [...this.callers].find(([, caller]) => caller.tokenHash === tokenHash);
    return open
      ? { player: open[0].player, membership: open[1].membership }
      : this.departed.get(tokenHash);
  }

  countFrom(address: string): number {
    return [...this.callers.values()].filter((caller) => caller.address === address).length;
  }

  revoke(tokenHash: string): void {
    this.departed.delete(tokenHash);
    for (const [connection, caller] of this.callers) {
      if (caller.tokenHash !== tokenHash) continue;
      this.drop(connection);
      connection.cutShort(unauthorized());
    }
  }

  private async check(): Promise<void> {
    const { store } = this.needs;
    const revision = await store.readMeta('people_revision');
    if (revision !== this.revision) this.departed.clear();
    this.revision = revision;
    const due = [...this.callers].filter(([, caller]) => caller.revision !== revision);
    const identities = await store.identitiesByTokens(due.map(([, { tokenHash }]) => tokenHash));
    for (const [connection, caller] of due) {
      const identity = identities.get(caller.tokenHash);
      caller.revision = revision;
      if (!identity || identity.banned) this.drop(connection);
      if (!identity) {
        connection.cutShort(unauthorized());
      } else if (identity.banned) {
        connection.cutShort(banned());
        this.needs.hall.publish({ kind: 'expelled', playerId: identity.player.id });
      } else if (hasOtherRole(caller.membership, identity.membership)) {
        // It connects again, and its room then decides afresh.
        this.drop(connection);
        caller.peer.close(CLOSE_TRY_AGAIN);
        connection.end();
      } else if (identity.player.name !== connection.player.name) {
        this.needs.hall.publish({ kind: 'renamed', player: identity.player });
      }
    }
    await this.passOnNotice();
  }

  private async passOnNotice(): Promise<void> {
    const text = await this.needs.store.currentNotice(this.needs.wallClock.nowMs());
    for (const caller of this.callers.values()) {
      // A page may still show one that has been withdrawn. A script need not hear of there being none.
      if (caller.peer.format === 'json') caller.notice ??= null;
      if (caller.notice !== text) tell(caller.peer, { type: 'notice', text });
      caller.notice = text;
    }
  }

  private drop(connection: Connection): void {
    this.callers.delete(connection);
    if (this.callers.size === 0) this.alarm.set(NEVER);
  }

  private checkLater(): void {
    this.alarm.set(this.needs.scheduler.now() + CHECK_MS);
  }
}
