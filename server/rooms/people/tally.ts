import * as z from 'zod/mini';
import { winnersOf, type ResultTerms } from '../../../shared/match/standings.ts';
import type { ResultMessage } from '../../../shared/protocol/server-messages.ts';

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

  count({ matchId, standings }: ResultMessage, terms: ResultTerms): void {
    const wins = { ...this.record.wins };
    for (const { player } of winnersOf(standings, terms))
      wins[player.id] = this.winsOf(player.id) + 1;
    this.stored = { matchId, wins };
  }
}
