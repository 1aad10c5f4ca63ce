import * as z from 'zod/mini';
import type { ResultMessage } from '../../shared/protocol/server-messages.ts';

export const tallyRecordSchema = z.object({
  /** The last match that was counted, so that a restart counts none twice. */
  matchId: z.nullable(z.string()),
  wins: z.record(z.string(), z.int()),
});

type TallyRecord = z.infer<typeof tallyRecordSchema>;

/** Who has won how many of a room's matches, whatever the game. */
export class Tally {
  /** Replaced and never changed, because the journal keeps it until it is written. */
  private stored: TallyRecord = { matchId: null, wins: {} };

  get record(): TallyRecord {
    return this.stored;
  }

  restore(record: TallyRecord): void {
    this.stored = record;
  }

  hasCounted({ matchId }: ResultMessage): boolean {
    return matchId === this.stored.matchId;
  }

  winsOf(playerId: string): number {
    return playerId in this.record.wins ? this.record.wins[playerId] : 0;
  }

  /** A win needs someone who lost, so neither a lone game nor a draw between all is one. */
  count({ matchId, standings }: ResultMessage): void {
    const wins = { ...this.record.wins };
    const winners = standings.filter(({ place, resigned }) => place === 1 && !resigned);
    if (winners.length < standings.length) {
      for (const { player } of winners) wins[player.id] = this.winsOf(player.id) + 1;
    }
    this.stored = { matchId, wins };
  }
}
