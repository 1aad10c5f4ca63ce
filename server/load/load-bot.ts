import WebSocket from 'ws';
import type { Rules } from '../../shared/match/rules.ts';
import type { ClientMessage } from '../../shared/protocol/client-messages.ts';
import { INPUT_NUMBERS, packInput, unpackFrame } from '../../shared/protocol/frames.ts';
import {
  LEAD_MARGIN_MS,
  PING_EVERY_MS,
  RESTING_PING_EVERY_MS,
} from '../../shared/protocol/limits.ts';
import type { RoomMessage, ServerMessage } from '../../shared/protocol/server-messages.ts';
import { tickAt, timeOf } from '../../shared/protocol/timeline.ts';
import type { Workload } from '../games/workloads.ts';
import type { Meter } from './meter.ts';

const JOIN_MS = 10_000;

export interface Part {
  workload: Workload;
  rules: Rules;
  /** An input's index in the game's list, by its JSON. */
  inputIndexes: Map<string, number>;
}

/** One player on a real socket, who sends what the browser sends: binary inputs and pings. */
export class LoadBot {
  room: RoomMessage | undefined;

  private readonly timers: NodeJS.Timeout[] = [];
  /** The quickest ping so far, which gives the truest reading of the server's clock. */
  private reading = { roundTripMs: Infinity, offsetMs: 0 };
  private tick = 0;
  private inputs = 0;

  private constructor(
    readonly socket: WebSocket,
    private readonly part: Part,
    private readonly meter: Meter,
  ) {
    socket.on('message', (data: Buffer, isBinary) => this.receive(data, isBinary));
    socket.on('close', () => meter.noteProblem('A socket was closed'));
    socket.on('error', () => undefined);
  }

  static async join(
    url: URL,
    headers: Record<string, string>,
    part: Part,
    meter: Meter,
  ): Promise<LoadBot> {
    const socket = new WebSocket(url, { headers, handshakeTimeout: JOIN_MS });
    const bot = new LoadBot(socket, part, meter);
    const message = JSON.parse((await firstMessage(socket)).toString()) as ServerMessage;
    if (message.type === 'error') throw new Error(message.message);
    bot.ping();
    bot.every(bot.isResting ? RESTING_PING_EVERY_MS : PING_EVERY_MS, () => bot.ping());
    if (message.type === 'room' && message.you !== null && part.workload.inputsPerSecond > 0) {
      bot.every(1000 / part.workload.inputsPerSecond, () => bot.play());
    }
    return bot;
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  leave(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.socket.removeAllListeners('close').removeAllListeners('message');
    this.send({ type: 'leave' });
    this.socket.close();
  }

  /** From a random moment on, so that the bots do not all act at once. */
  private every(intervalMs: number, act: () => void): void {
    const begin = (): number => this.timers.push(setInterval(act, intervalMs));
    this.timers.push(setTimeout(begin, Math.random() * intervalMs));
  }

  private get serverMs(): number {
    return performance.now() + this.reading.offsetMs;
  }

  private get isResting(): boolean {
    const { workload, rules } = this.part;
    return workload.seats === 1 && workload.inputsPerSecond === 0 && !rules.pace.realTime;
  }

  private ping(): void {
    const { roundTripMs } = this.reading;
    const report = roundTripMs === Infinity || this.isResting ? undefined : Math.round(roundTripMs);
    this.send({ type: 'ping', sentAt: performance.now(), roundTripMs: report });
  }

  private play(): void {
    const { room, part, reading } = this;
    if (room?.phase !== 'playing' || !room.match || reading.roundTripMs === Infinity) return;
    const leadMs = reading.roundTripMs / 2 + LEAD_MARGIN_MS + (part.rules.pace.extraLeadMs ?? 0);
    const tick = Math.floor(tickAt(room.match, this.serverMs + leadMs)) + 1;
    const index = part.inputIndexes.get(JSON.stringify(part.workload.input(this.inputs))) ?? 0;
    this.socket.send(packInput({ number: this.inputs++ % INPUT_NUMBERS, tick, index }));
    this.meter.inputs++;
  }

  private receive(data: Buffer, isBinary: boolean): void {
    this.meter.noteFrame(data.length);
    if (isBinary) {
      const frame = unpackFrame(data);
      this.tick = Array.isArray(frame) ? this.tick + frame[0] : frame.tick;
      const match = this.room?.match;
      if (Array.isArray(frame) && match?.stop === null) {
        this.meter.noteLateness(this.serverMs - timeOf(match, this.tick));
      }
      return;
    }
    const message = JSON.parse(data.toString()) as ServerMessage;
    if (message.type === 'room') this.room = message;
    if (message.type === 'error') this.meter.noteProblem(message.message);
    if (message.type === 'result' && this.room?.you === 0) this.send({ type: 'start' });
    if (message.type !== 'pong') return;
    const roundTripMs = performance.now() - message.sentAt;
    const offsetMs = message.serverMs - message.sentAt - roundTripMs / 2;
    if (roundTripMs < this.reading.roundTripMs) this.reading = { roundTripMs, offsetMs };
  }
}

function firstMessage(socket: WebSocket): Promise<Buffer> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Buffer>((resolve, reject) => {
    socket.once('open', () => (timer = setTimeout(() => socket.terminate(), JOIN_MS)));
    socket.once('message', resolve).once('error', reject);
    socket.once('close', () => reject(new Error('a room did not answer a socket')));
  }).finally(() => clearTimeout(timer));
}
