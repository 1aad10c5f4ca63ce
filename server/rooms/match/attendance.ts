import type { Match } from '../../../shared/match/match.ts';
import { isServerRun } from '../../../shared/match/players.ts';

/** Who has seen a match being played, so that nobody is charged for one that they never saw. */
export class Attendance {
  private readonly present = new Set<number>();
  private readonly withdrawn = new Set<number>();

  constructor(private readonly match: Match) {}

  /** An input shows that someone was there, which also holds after a restart. */
  get absentSeats(): number[] {
    const { players } = this.match;
    return [...players.keys()].filter((seat) => {
      const wasThere = this.present.has(seat) || this.match.inputsOf(seat) > 0;
      return !isServerRun(players[seat]) && (this.withdrawn.has(seat) || !wasThere);
    });
  }

  notePresent(seat: number): void {
    this.present.add(seat);
  }

  /** For someone who leaves before play has begun, whom the host removes, or whose round is skipped. */
  withdraw(seat: number): void {
    this.withdrawn.add(seat);
  }
}
