import * as z from 'zod/mini';
import type { PolicyChange } from '../../../shared/protocol/client-messages.ts';
import type { Obstacle } from '../../../shared/protocol/refusal.ts';

export const policyRecordSchema = z.object({
  listed: z.boolean(),
  chat: z.boolean(),
  /** Null unless the room is locked; then the ids of those who were in it, who may still return. */
  insiders: z.nullable(z.array(z.string())),
  removed: z.array(z.string()),
  muted: z.optional(z.array(z.string())),
});

type PolicyRecord = z.infer<typeof policyRecordSchema>;

/** What the host has decided about who may come in and what they may do. */
export class Policy {
  /** Replaced and never changed, because the journal keeps it until it is written. */
  private stored: PolicyRecord = { listed: false, chat: true, insiders: null, removed: [] };

  get record(): PolicyRecord {
    return this.stored;
  }

  get isListed(): boolean {
    return this.record.listed;
  }

  get isLocked(): boolean {
    return this.record.insiders !== null;
  }

  get allowsChat(): boolean {
    return this.record.chat;
  }

  get mutedIds(): string[] {
    return this.record.muted ?? [];
  }

  restore(record: PolicyRecord): void {
    this.stored = record;
  }

  change({ listed, chat, locked = this.isLocked }: PolicyChange, memberIds: string[]): void {
    const before = this.record;
    const insiders = locked ? (before.insiders ?? memberIds) : null;
    this.stored = {
      ...before,
      listed: listed ?? before.listed,
      chat: chat ?? before.chat,
      insiders,
    };
  }

  remove(playerId: string): void {
    this.stored = { ...this.record, removed: [...this.record.removed, playerId] };
  }

  mute(playerId: string, isMuted: boolean): void {
    const others = this.mutedIds.filter((id) => id !== playerId);
    this.stored = { ...this.record, muted: isMuted ? [...others, playerId] : others };
  }

  obstacleFor(playerId: string): Obstacle | undefined {
    const { removed, insiders } = this.record;
    if (removed.includes(playerId))
      return { code: 'removed', message: 'The host removed you from this room' };
    if (insiders?.includes(playerId) === false)
      return { code: 'locked', message: 'The host has locked this room' };
    return undefined;
  }
}
