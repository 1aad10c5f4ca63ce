import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { MAX_SAVED_ENTRIES } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { Scheduler } from '../time/scheduler.ts';
import { HeartbeatWatch } from './match/heartbeat.ts';
import type { Checkpoint, LiveMatch } from './match/live-match.ts';
import { requireAllowed } from './permissions.ts';
import type { RoomState } from './room-state.ts';
import type { Member } from './people/roster.ts';

export interface SoloGameNeeds {
  scheduler: Scheduler;
  /** The player has one more unfinished game to count. */
  onGameKept(playerId: string): void;
}

/** What a room does only for a player alone: it pauses when they fall silent, and keeps their game. */
export class SoloGame {
  private readonly heartbeats: HeartbeatWatch;
  private counted: LiveMatch | undefined;

  constructor(
    private readonly room: RoomState,
    private readonly needs: SoloGameNeeds,
    onChange: () => void,
  ) {
    this.heartbeats = new HeartbeatWatch(needs.scheduler, () => {
      this.live?.pause();
      onChange();
    });
  }

  get live(): LiveMatch | undefined {
    const { current } = this.room.matches;
    return current?.isSolo ? current : undefined;
  }

  hearHeartbeat(member: Member): void {
    if (this.live?.isRunning && member === this.room.roster.seats[0]) this.heartbeats.beat();
  }

  update(): void {
    const { live } = this;
    if (!live?.isRunning) this.heartbeats.stop();
    if (!live || live.isDisposable || live === this.counted) return;
    this.counted = live;
    this.needs.onGameKept(live.match.players[0].id);
  }

  stop(): void {
    this.heartbeats.stop();
  }

  /** Ends the match as a resignation, so that its points stand. */
  discard(playerId: string): void {
    if (this.live?.seatOf(playerId) !== 0) throw noSuchGame();
    void this.room.matches.giveUp();
  }

  describeSavable(playerId: string): Required<RoomSettings> & { matchId: string } {
    const { header, options } = this.savable(playerId).match;
    return { matchId: header.id, game: header.game, mode: header.mode, options: { ...options } };
  }

  save(playerId: string): Checkpoint | undefined {
    return this.savable(playerId).save();
  }

  private savable(playerId: string): LiveMatch {
    const [live, member] = [this.room.matches.current, this.room.roster.get(playerId)];
    if (!live || live.isOver) throw new Refusal('no_match', 'No match is under way');
    if (!member) throw new Refusal('not_seated', 'You are not playing in that match');
    requireAllowed(this.room, member, 'save');
    if (live.match.log.length > MAX_SAVED_ENTRIES)
      throw new Refusal('too_large', `A named save may have at most ${MAX_SAVED_ENTRIES} moves`);
    return live;
  }
}

export function noSuchGame(): Refusal {
  return new Refusal('not_found', 'You have no unfinished game with that code');
}
