import type { GhostRun, Player } from './log.ts';
import type { Rules } from './rules.ts';
import { NEVER } from './time.ts';

const ID_PREFIX = 'ghost-';

/** A ghost's id differs from its player's, so that people can race themselves. */
export function ghostId(playerId: string): string {
  return ID_PREFIX + playerId;
}

/** The id of the player whose name a seat carries. */
export function ownerId({ id, ghost }: Player): string {
  return ghost ? id.slice(ID_PREFIX.length) : id;
}

/** Plays a recorded run into its seat. The run is in the header, so none of it is logged. */
export class Ghost {
  private played = 0;

  constructor(
    private readonly run: GhostRun,
    private readonly seat: number,
  ) {}

  get nextTick(): number {
    return this.run.inputs.at(this.played)?.[0] ?? NEVER;
  }

  play(rules: Rules, state: unknown, tick: number): void {
    while (this.nextTick <= tick) {
      const [, input] = this.run.inputs[this.played++];
      if (!rules.outcome(state, this.seat).done) rules.apply(state, this.seat, input, tick);
    }
  }
}
