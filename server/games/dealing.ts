import type { MatchOptions } from '../../shared/match/options.ts';
import type { Game } from '../../shared/match/rules.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { leaderboardFor } from '../../shared/ranking/leaderboards.ts';
import { newSeed } from '../random-ids.ts';
import type { Dealt, PuzzleSource } from '../rooms/services.ts';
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

  stockUp(games: Game[]): void {
    for (const game of games.filter(needsDealing)) {
      for (const { id, options } of game.boards)
        this.restock(id, game, game.optionsSchema.parse(options));
    }
  }

  async deal(game: Game, options: MatchOptions): Promise<Dealt> {
    const isUsual = options.seed === undefined && !game.whyUnranked?.(options);
    const boardId = isUsual ? leaderboardFor(game, options)?.id : undefined;
    const stocked = boardId === undefined ? undefined : this.stock.get(boardId);
    if (boardId !== undefined && stocked) this.restock(boardId, game, options);
    return (await stocked) ?? this.dealAnew(game, options);
  }

  async vet(game: Game, options: MatchOptions): Promise<void> {
    if (hasOwnPuzzle(game, options)) await this.dealAnew(game, options);
  }

  async inspect(game: Game, options: MatchOptions): Promise<unknown> {
    if (!hasOwnPuzzle(game, options)) {
      throw new Refusal('bad_options', 'options: Expected a puzzle of your own');
    }
    if (this.pendingInspections >= MAX_PENDING_INSPECTIONS) {
      const limit = `The server checks at most ${MAX_PENDING_INSPECTIONS} puzzles at once`;
      throw new Refusal('rate_limited', limit);
    }
    this.pendingInspections++;
    try {
      return await this.inspectInWorker({ game: game.id, options });
    } finally {
      this.pendingInspections--;
    }
  }

  /** A failure here is met again, and reported, when a puzzle is really wanted. */
  private restock(boardId: string, game: Game, options: MatchOptions): void {
    this.stock.set(
      boardId,
      this.dealAnew(game, options).catch(() => undefined),
    );
  }

  private async dealAnew(game: Game, options: MatchOptions): Promise<Dealt> {
    const seed = newSeed(options.seed);
    if (!needsDealing(game)) return { seed, puzzle: null };
    const reply = await this.inWorker({ game: game.id, options, seed });
    if ('refusal' in reply) throw new Refusal('bad_options', reply.refusal);
    return { seed, puzzle: reply.puzzle };
  }
}

function needsDealing(game: Game): boolean {
  return partsOf(game.id).deal !== undefined;
}

function hasOwnPuzzle(game: Game, options: MatchOptions): boolean {
  const { ownPuzzleOption } = partsOf(game.id);
  return ownPuzzleOption !== undefined && ownPuzzleOption in options;
}
