import { randomBytes } from 'node:crypto';
import type { Player } from '../../shared/match/log.ts';
import type { Mode } from '../../shared/match/mode.ts';
import { dropInModes } from '../../shared/match/names.ts';
import type { ActionRow } from '../../shared/protocol/api/admin.ts';
import { RESET_LINK_HOURS } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { hashPassword } from '../passwords.ts';
import type { Identity } from '../store/players/players.ts';
import type { Store } from '../store/store.ts';
import { hashToken, newToken } from '../tokens.ts';

interface AdminNeeds {
  store: Store;
  modes: Mode[];
  wallClock: { nowMs(): number };
}

/** What is done to players and results, from the admin page and the command line alike. */
export class AdminActions {
  /** `adminId` is null on the command line. */
  constructor(
    private readonly needs: AdminNeeds,
    private readonly adminId: string | null,
  ) {}

  record(
    action: ActionRow['action'],
    about: { playerId?: string; detail?: string },
  ): Promise<void> {
    return this.needs.store.recordAction({
      at: this.needs.wallClock.nowMs(),
      admin_id: this.adminId,
      action,
      player_id: about.playerId ?? null,
      detail: about.detail ?? null,
    });
  }

  async rename({ player, membership: { listedIn } }: Identity, name: string): Promise<void> {
    const { store, modes } = this.needs;
    if (listedIn) {
      if (await store.renameListed({ club_id: listedIn, player_id: player.id }, name))
        throw new Refusal('name_in_club', 'Another member has that name');
    } else if (await store.imposeName(player.id, name, dropInModes(modes))) {
      throw new Refusal('name_reserved', 'An account has that name');
    }
    await this.record('rename', { playerId: player.id });
  }

  async setBanned({ player }: Identity, isBanned: boolean): Promise<void> {
    if (isBanned) this.requireOther(player);
    await this.needs.store.setBanned(player.id, isBanned, this.needs.wallClock.nowMs());
    await this.record(isBanned ? 'ban' : 'unban', { playerId: player.id });
  }

  async setAdmin({ player, hasAccount, banned }: Identity, isAdmin: boolean): Promise<void> {
    if (!isAdmin) this.requireOther(player);
    else if (banned) throw new Refusal('needs_account', 'A banned player cannot be an admin');
    else if (!hasAccount)
      throw new Refusal(
        'needs_account',
        'An admin needs an account; let them set a password first',
      );
    await this.needs.store.setAdmin(player.id, isAdmin);
    await this.record(isAdmin ? 'grant' : 'revoke', { playerId: player.id });
  }

  /** Without a player, it is everyone's. Gives those whose result counted. */
  async removeResult(matchId: string, only?: Player): Promise<Player[]> {
    const { store, wallClock } = this.needs;
    const match = await store.matchSummary(matchId, { today: '' });
    if (!match)
      throw new Refusal('not_found', `No finished match has the id ${JSON.stringify(matchId)}`);
    const removed: Player[] = [];
    for (const player of only ? [only] : match.standings.map((standing) => standing.player)) {
      if (!(await store.removeResult(match.id, player.id, wallClock.nowMs()))) continue;
      await this.record('remove-result', { playerId: player.id, detail: match.id });
      removed.push(player);
    }
    if (removed.length === 0) throw new Refusal('not_found', 'Nothing of that counts on a board');
    return removed;
  }

  /** Gives the new password, and signs the player out everywhere. */
  async resetPassword(identity: Identity): Promise<string> {
    const playerId = requireUnlisted(identity);
    const password = randomBytes(12).toString('base64url');
    if (await this.needs.store.setPassword(playerId, await hashPassword(password))) {
      const message = "Another player's account has that name; rename this one first";
      throw new Refusal('name_reserved', message);
    }
    await this.record('reset-password', { playerId });
    return password;
  }

  /** Gives the link's secret. Nothing changes for the player until it is used. */
  async makeResetLink(identity: Identity): Promise<string> {
    const [playerId, secret] = [requireUnlisted(identity), newToken()];
    const nowMs = this.needs.wallClock.nowMs();
    const untilMs = nowMs + RESET_LINK_HOURS * 3_600_000;
    await this.needs.store.addAccessLink({ hash: hashToken(secret), playerId, untilMs }, nowMs);
    await this.record('reset-password', { playerId });
    return secret;
  }

  /** So that nobody locks themselves out. */
  private requireOther({ id }: Player): void {
    if (id === this.adminId)
      throw new Refusal('own_account', 'Ask another admin to do that to you');
  }
}

function requireUnlisted({ player, membership }: Identity): string {
  if (!membership.listedIn) return player.id;
  const message = "A listed member has no password; their club's owner can replace their code";
  throw new Refusal('listed_member', message);
}
