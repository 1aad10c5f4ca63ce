import type { Mode } from '../../shared/match/mode.ts';
import type { MatchOptions } from '../../shared/match/options.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { leaderboardFor, leaderboardsOf } from '../../shared/ranking/leaderboards.ts';
import type { Asker } from '../limits/fair-queue.ts';
import { newSeed } from '../random-ids.ts';
import type { Dealt, PuzzleSource } from '../rooms/match/workers.ts';
import { partsOf } from './registry.ts';
import type { DealReply, DealRequest, InspectRequest } from './worker.ts';

const SERVER: Asker = { address: 'server', key: 'stock' };

/** Puzzles from a worker, with one kept ready for each leaderboard so that those games start at once. */
export class Dealing {
  /** Undefined while the next one is being made. */
  private readonly stock = new Map<string, Dealt | undefined>();

  constructor(
    private readonly inWorker: (request: DealRequest, asker: Asker) => Promise<DealReply>,
    private readonly inspectInWorker: (request: InspectRequest, asker: Asker) => Promise<unknown>,
  ) {}

  stockUp(modes: Mode[]): void {
    for (const mode of modes.filter(needsDealing)) {
      for (const { id, options } of leaderboardsOf(mode))
        this.restock(id, mode, mode.rules.optionsSchema.parse(options));
    }
  }

  sourceFor(asker: () => Asker): PuzzleSource {
    // A player's own puzzle can be slow to solve, so all of one address's share one turn.
    const askerOf = (mode: Mode, options: MatchOptions): Asker =>
      hasOwnPuzzle(mode, options) ? { ...asker(), key: 'own puzzles' } : asker();
    return {
      deal: async (mode, options) =>
        this.takeFromStock(mode, options) ?? this.dealAnew(mode, options, askerOf(mode, options)),
      vet: async (mode, options) => {
        if (hasOwnPuzzle(mode, options)) await this.dealAnew(mode, options, askerOf(mode, options));
      },
      inspect: async (mode, options) => {
        if (!hasOwnPuzzle(mode, options))
          throw new Refusal('bad_options', 'options: Expected a puzzle of your own');
        return this.inspectInWorker({ game: mode.game, options }, askerOf(mode, options));
      },
    };
  }

  private takeFromStock(mode: Mode, options: MatchOptions): Dealt | undefined {
    const isUsual = options.seed === undefined && !mode.whyUnranked?.(options);
    const id = isUsual ? leaderboardFor(mode, options)?.id : undefined;
    const stocked = id === undefined ? undefined : this.stock.get(id);
    if (id !== undefined && stocked) this.restock(id, mode, options);
    return stocked;
  }

  /** A failure here is met again, and reported, when a puzzle is really wanted. */
  private restock(leaderboardId: string, mode: Mode, options: MatchOptions): void {
    this.stock.set(leaderboardId, undefined);
    this.dealAnew(mode, options, SERVER).then(
      (dealt) => this.stock.set(leaderboardId, dealt),
      () => undefined,
    );
  }

  private async dealAnew(mode: Mode, options: MatchOptions, asker: Asker): Promise<Dealt> {
    const seed = newSeed(options.seed);
    if (!needsDealing(mode)) return { seed, puzzle: null };
    const reply = await this.inWorker({ game: mode.game, mode: mode.name, options, seed }, asker);
    if ('refusal' in reply) throw new Refusal('bad_options', reply.refusal);
    return { seed, puzzle: reply.puzzle };
  }
}

function needsDealing(mode: Mode): boolean {
  return partsOf(mode.game).deal !== undefined;
}

function hasOwnPuzzle(mode: Mode, options: MatchOptions): boolean {
  const { ownPuzzleOption } = partsOf(mode.game);
  return ownPuzzleOption !== undefined && ownPuzzleOption in options;
}
