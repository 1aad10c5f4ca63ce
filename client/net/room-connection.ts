import type { Clock } from '../../shared/clock.ts';
import { findRules, type PlayMode } from '../../shared/match/mode.ts';
import type { ClientMessage } from '../../shared/protocol/client-messages.ts';
import { HEARTBEAT, unpackFrame } from '../../shared/protocol/frames.ts';
import { HEARTBEAT_EVERY_MS } from '../../shared/protocol/limits.ts';
import type {
  ChatMessage,
  ErrorMessage,
  MatchStatus,
  ResultMessage,
  RoomMessage,
  ServerMessage,
} from '../../shared/protocol/server-messages.ts';
import { CommandSender } from './command-sender.ts';
import { ReconnectingSocket, type OpenSocket } from './reconnecting-socket.ts';
import type { MatchSource, Scene, ShownMatch } from './match-source.ts';
import { playheadOf } from './playhead.ts';
import { Replica } from './replica.ts';
import { RoomPeople } from './room-people.ts';

const CHAT_LINES_KEPT = 100;
/** An input counts from the last frame that was drawn, if that is no older than this. */
const MAX_FRAME_AGE_TICKS = 2;

export interface ConnectionNeeds {
  openSocket: OpenSocket;
  clock: Clock;
  /** Gets a snapshot or a room message, and loads whatever code it takes to show that. */
  loadMode(names: RoomMessage | Pick<RoomMessage, 'game' | 'mode'>): Promise<PlayMode>;
  /** Whether nobody can be looking. */
  isHidden(): boolean;
  onChange(): void;
}

/** One player's view of a room, kept up to date. It knows no game and no browser. */
export class RoomConnection implements MatchSource {
  readonly link: ReconnectingSocket;
  readonly commands = new CommandSender();
  readonly people = new RoomPeople();
  room: RoomMessage | undefined;
  /** What the room will play next. */
  mode: PlayMode | undefined;
  replica: Replica | undefined;
  chat: ChatMessage[] = [];
  /** The latest word from an admin, with the match in which it was news. */
  notice: { text: string | null; matchId: string | undefined } | undefined;
  /** The newest error; once the link is closed, the reason why. */
  error: ErrorMessage | undefined;

  private lastResult: ResultMessage | undefined;
  private shownTick = 0;
  /** Set from asking for a pause until the server has answered. */
  private isPausing = false;
  /** Set from asking to go on after a restart until the server has answered. */
  private isResuming = false;
  /** Set from losing the socket until the next one brings a snapshot. */
  private isReplicaStale = false;
  /** Inputs that a lost socket swallowed. They are sent again as soon as play goes on. */
  private lostInputs: object[] = [];
  private isBeating = false;
  /** Messages are handled in order, though one may have to wait for a game's code to load. */
  private inbox = Promise.resolve();

  constructor(private readonly needs: ConnectionNeeds) {
    const enqueue = (work: () => Promise<void> | void): void => {
      this.inbox = this.inbox
        .then(work)
        .then(() => this.followUp())
        .catch((error: unknown) => this.fail(error));
    };
    this.link = new ReconnectingSocket(needs.openSocket, needs.clock, {
      message: (message) => {
        enqueue(() => this.receive(message));
      },
      change: () => {
        if (this.link.state !== 'open') this.commands.noteLostSocket();
        if (this.link.state === 'reconnecting') this.chat = [];
        const isLost = this.link.state === 'reconnecting';
        enqueue(() => {
          this.isReplicaStale ||= isLost;
          needs.onChange();
        });
      },
      isHidden: () => needs.isHidden(),
      mayRest: () =>
        this.mayPause && this.status?.stop === null && this.replica?.rules.pace.realTime === false,
    });
  }

  get match(): ShownMatch | undefined {
    if (!this.replica) return undefined;
    const { options, players, seat } = this.replica.match;
    return { options, seat, ...this.people.seated(players) };
  }

  get result(): ResultMessage | undefined {
    return this.room?.phase === 'finished' ? this.lastResult : undefined;
  }

  /** The status of the match that the replica shows, if the room still has that match. */
  get status(): MatchStatus | undefined {
    const status = this.room?.match;
    return status && status.id === this.replica?.match.matchId ? status : undefined;
  }

  /** Says whether the command is on its way. If it is not, the page says so. */
  send(command: ClientMessage): boolean {
    const isSent = this.commands.send(this.link, command);
    if (!isSent) this.needs.onChange();
    return isSent;
  }

  /** Call once for each frame that is drawn: inputs are stamped by what the player last saw. */
  scene(): Scene | undefined {
    const moment = this.moment();
    if (!moment || !this.replica) return undefined;
    const { replica } = this;
    this.shownTick = moment.tick;
    const isSettled = this.status?.stop !== null;
    const view = isSettled ? replica.confirmed : replica.viewAt(Math.floor(moment.tick));
    return { ...moment, view };
  }

  /** Says whether the input was taken. */
  play(input: object): boolean {
    const { replica } = this;
    const moment = this.moment();
    if (!moment || !replica || replica.match.seat === null) return false;
    // An input that only shows later can be lined up during a countdown.
    const mayLineUp = moment.state === 'countdown' && replica.rules.pace.quietInputs;
    if (moment.state !== 'running' && !mayLineUp) return false;
    this.shownTick = Math.max(this.shownTick, moment.tick - MAX_FRAME_AGE_TICKS);
    this.link.send(replica.add(input, Math.floor(this.shownTick) + 1));
    return true;
  }

  /** Does nothing unless this is a lone player's running match, and the server can be told. */
  pause(): void {
    if (this.link.state !== 'open') return;
    if (!this.mayPause || this.status?.stop !== null || this.isPausing) return;
    this.isPausing = true;
    this.send({ type: 'pause', tick: Math.floor(this.shownTick) });
    this.needs.onChange();
  }

  /** A lone match pauses out of sight, and after a restart it goes on as soon as it is in sight. */
  mindLoneMatch(): void {
    if (this.link.state !== 'open') return;
    if (this.needs.isHidden()) {
      this.pause();
    } else if (this.mayPause && this.status?.stop === 'restart' && !this.isResuming) {
      this.isResuming = true;
      this.send({ type: 'resume' });
    }
  }

  private followUp(): void {
    this.mindLoneMatch();
    if (!this.isBeating) this.beat();
    while (this.lostInputs.length > 0 && this.play(this.lostInputs[0])) this.lostInputs.shift();
  }

  /** Should these stop, the server pauses the match before it runs on unseen. */
  private beat(): void {
    const isRunning = this.link.state === 'open' && this.status?.stop === null;
    this.isBeating = isRunning && this.mayPause && this.replica?.rules.pace.movesByItself === true;
    if (!this.isBeating) return;
    this.link.send(HEARTBEAT);
    this.needs.clock.after(HEARTBEAT_EVERY_MS, () => this.beat());
  }

  private get mayPause(): boolean {
    return this.room?.can.includes('pause') === true;
  }

  private moment(): Omit<Scene, 'view'> | undefined {
    const { replica, status, link } = this;
    if (!replica) return undefined;
    if (!status || status.stop) {
      const state = !status || status.stop === 'over' ? 'over' : 'paused';
      return { tick: status?.fromTick ?? replica.tick, state, beats: 0 };
    }
    // A pause shows only once the server has confirmed it.
    if (link.state !== 'open' || this.isPausing || this.isReplicaStale) {
      return { tick: this.shownTick, state: 'waiting', beats: 0 };
    }
    const playhead = playheadOf(replica, status, link.serverClock, this.needs.clock.now());
    // A new reading of the server's clock must not take back what has been shown.
    const tick = Math.max(this.shownTick, playhead.tick);
    if (status.countdownMs > 0 && playhead.remainingMs > 0) {
      const beats = Math.min(3, Math.ceil((3 * playhead.remainingMs) / status.countdownMs));
      return { tick, state: 'countdown', beats };
    }
    return { tick, state: playhead.isWaiting ? 'waiting' : 'running', beats: 0 };
  }

  private async receive(message: ServerMessage | Uint8Array): Promise<void> {
    if (message instanceof Uint8Array) {
      await this.receiveFrame(message);
      return;
    }
    if (message.type === 'room') await this.receiveRoom(message);
    this.commands.noteAnswer();
    if (message.type === 'result') this.lastResult = message;
    if (message.type === 'chat') this.chat = [...this.chat, message].slice(-CHAT_LINES_KEPT);
    if (message.type === 'chatLog') this.chat = message.lines;
    if (message.type === 'notice' && message.text !== this.notice?.text)
      this.notice = { text: message.text, matchId: this.notice && this.room?.match?.id };
    if (message.type === 'error') {
      this.error = message;
      this.isPausing = false;
      if (message.code === 'too_early') this.replica?.dropPending();
    }
    this.needs.onChange();
  }

  private async receiveRoom(room: RoomMessage): Promise<void> {
    this.mode = await this.needs.loadMode(room);
    this.room = room;
    this.people.learn(room);
    this.isResuming = false;
    if (room.phase === 'lobby') this.replica = undefined;
    if (room.phase !== 'finished') this.lastResult = undefined;
    if (!room.match?.stop) return;
    this.isPausing = false;
    this.shownTick = room.match.fromTick;
    if (!this.isReplicaStale) this.replica?.dropPending();
  }

  private async receiveFrame(bytes: Uint8Array): Promise<void> {
    const frame = unpackFrame(bytes);
    if (Array.isArray(frame)) {
      this.replica?.update(frame);
      return;
    }
    const { tick, view, ...match } = frame;
    const rules = findRules(await this.needs.loadMode(match), match.rulesVersion);
    this.lostInputs = this.replica?.lostBefore(match, this.lostInputs) ?? [];
    this.isReplicaStale = false;
    this.replica = new Replica(rules, match, { tick, view }, this.replica?.nextNumber ?? 0);
    this.shownTick = tick;
    this.isPausing = false;
    this.needs.onChange();
  }

  private fail(error: unknown): void {
    this.link.close();
    this.error = { type: 'error', code: 'internal', message: String(error) };
    this.needs.onChange();
  }
}
