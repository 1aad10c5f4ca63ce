import type { MatchOptions } from '../../shared/match/options.ts';
import type { Mode } from '../../shared/match/mode.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { leaderboardFor, leaderboardsOf } from '../../shared/ranking/leaderboards.ts';
import { newSeed } from '../random-ids.ts';
import type { Dealt, PuzzleSource } from '../rooms/match/workers.ts';
import { partsOf } from './registry.ts';
import type { DealReply, DealRequest, InspectRequest } from './worker.ts';

/** Inspections share the workers with deals and hints, which must not wait behind a long queue. */
const MAX_PENDING_INSPECTIONS = 16;

/** Puzzles from a worker, with one kept ready for each leaderboard so that those games start at once. */
export class Dealing implements PuzzleSource {
  private readonly stock = new Map<string, Promise<Dealt | undefined>>();
  private pendingInspections = 0;

  constructor(
    private readonly inWorker: (request: DealRequest) => Promise<DealReply>,
    private readonly inspectInWorker: (request: InspectRequest) => Promise<unknown>,
  ) {}

  stockUp(modes: Mode[]): void {
    for (const mode of modes.filter(needsDealing)) {
      for (const { id, options } of leaderboardsOf(mode))
        this.restock(id, mode, mode.rules.optionsSchema.parse(options));
    }
  }

  async deal(mode: Mode, options: MatchOptions): Promise<Dealt> {
    const isUsual = options.seed === undefined && !mode.whyUnranked?.(options);
    const boardId = isUsual ? leaderboardFor(mode, options)?.id : undefined;
    const stocked = boardId === undefined ? undefined : this.stock.get(boardId);
    if (boardId !== undefined && stocked) this.restock(boardId, mode, options);
    return (await stocked) ?? this.dealAnew(mode, options);
  }

  async vet(mode: Mode, options: MatchOptions): Promise<void> {
    if (hasOwnPuzzle(mode, options)) await this.dealAnew(mode, options);
  }

  async inspect(mode: Mode, options: MatchOptions): Promise<unknown> {
    if (!hasOwnPuzzle(mode, options)) {
      throw new Refusal('bad_options', 'options: Expected a puzzle of your own');
    }
    if (this.pendingInspections >= MAX_PENDING_INSPECTIONS) {
      const limit = `The server checks at most ${MAX_PENDING_INSPECTIONS} puzzles at once`;
      throw new Refusal('rate_limited', limit);
    }
    this.pendingInspections++;
    try {
      return await this.inspectInWorker({ game: mode.game, options });
    } finally {
      this.pendingInspections--;
    }
  }

  /** A failure here is met again, and reported, when a puzzle is really wanted. */
  private restock(boardId: string, mode: Mode, options: MatchOptions): void {
    this.stock.set(
      boardId,
      this.dealAnew(mode, options).catch(() => undefined),
    );
  }

  private async dealAnew(mode: Mode, options: MatchOptions): Promise<Dealt> {
    const seed = newSeed(options.seed);
    if (!needsDealing(mode)) return { seed, puzzle: null };
    const reply = await this.inWorker({ game: mode.game, options, seed });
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
