import type { GhostRun, Player } from './log.ts';
import type { Match } from './match.ts';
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
  private readonly seat: number;
  private played = 0;

  constructor(
    private readonly run: GhostRun,
    private readonly match: Match,
  ) {
    this.seat = match.players.findIndex((player) => player.ghost);
  }

  get nextTick(): number {
    return this.run.inputs.at(this.played)?.[0] ?? NEVER;
  }

  play(): void {
    const { game, state, tick } = this.match;
    while (this.nextTick <= tick) {
      const [, input] = this.run.inputs[this.played++];
      if (!game.outcome(state, this.seat).done) game.apply(state, this.seat, input, tick);
    }
  }
}
