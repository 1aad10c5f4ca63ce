import * as z from 'zod/mini';
import { MODES } from '../../shared/games/registry.ts';
import { findMode } from '../../shared/match/mode.ts';
import type { Workload } from '../games/workloads.ts';
import { LoadBot, type Part } from './load-bot.ts';
import { Meter } from './meter.ts';

const REQUEST_MS = 10_000;
const errorSchema = z.object({ error: z.object({ message: z.string() }) });

export interface RoomPlan {
  workload: Workload;
  players: number;
  watchers: number;
}

/** The workloads take turns, so that each gets about as many players. */
export function planRooms(workloads: Workload[], players: number): RoomPlan[] {
  const seated = workloads.map(() => 0);
  const plans: RoomPlan[] = [];
  for (let left = players; left > 0;) {
    const turn = seated.indexOf(Math.min(...seated));
    const workload = workloads[turn];
    const { min } = findMode(MODES, workload.room).rules.seats;
    const size = Math.max(min, Math.min(workload.seats, left));
    plans.push({ workload, players: size, watchers: 0 });
    seated[turn] += size;
    left -= size;
  }
  return plans;
}

/** Declared bots in rooms of their own, so that they never meet or outrank a person. */
export class Crowd {
  readonly meter = new Meter();
  readonly bots: LoadBot[] = [];

  private readonly parts = new Map<Workload, Part>();
  private headers: Record<string, string> = {};

  /** Rooms are made at one address and joined at another, to measure the relay of a cluster. */
  constructor(
    private readonly url: URL,
    private readonly socketUrl = url,
  ) {}

  async enterPrivateServer(password: string): Promise<void> {
    const { pass } = await this.post('api/pass', { password }, z.object({ pass: z.string() }));
    this.headers = { 'gridhall-pass': pass };
  }

  async openRoom({ workload, players, watchers }: RoomPlan): Promise<void> {
    const hostHeaders = await this.signUp();
    const { code } = await this.post(
      'api/rooms',
      workload.room,
      z.object({ code: z.string() }),
      hostHeaders,
    );
    const join = async (headers: Record<string, string>, query: string): Promise<LoadBot> => {
      const url = new URL(`ws/rooms/${code}${query}`, this.socketUrl);
      const bot = await LoadBot.join(url, headers, this.partFor(workload), this.meter);
      this.bots.push(bot);
      return bot;
    };
    const host = await join(hostHeaders, '');
    for (let count = 1; count < players + watchers; count++) {
      await join(await this.signUp(), count < players ? '' : '?watch=1');
    }
    host.send({ type: 'start' });
  }

  get isPlaying(): boolean {
    return this.bots.every(({ room }) => room?.phase === 'playing' || room?.phase === 'finished');
  }

  leave(): void {
    for (const bot of this.bots.splice(0)) bot.leave();
  }

  private partFor(workload: Workload): Part {
    const { rules } = findMode(MODES, workload.room);
    const part = this.parts.get(workload) ?? {
      workload,
      rules,
      inputIndexes: new Map(rules.inputs.map((input, index) => [JSON.stringify(input), index])),
    };
    this.parts.set(workload, part);
    return part;
  }

  private async signUp(): Promise<Record<string, string>> {
    const { token } = await this.post(
      'api/players',
      { bot: true },
      z.object({ token: z.string() }),
    );
    return { ...this.headers, authorization: `Bearer ${token}` };
  }

  private async post<Answer>(
    path: string,
    body: object,
    schema: z.ZodMiniType<Answer>,
    headers = this.headers,
  ): Promise<Answer> {
    const response = await fetch(new URL(path, this.url), {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    const answer: unknown = await response.json().catch(() => undefined);
    const parsed = response.ok ? schema.safeParse(answer) : undefined;
    if (parsed?.success) return parsed.data;
    throw new Error(
      errorSchema.safeParse(answer).data?.error.message ??
        `it answers ${response.status}, and not as Gridhall does`,
    );
  }
}
