import * as z from 'zod/mini';
import { matchConfigShape } from '../match-config.ts';

// What a player keeps under a name: puzzles of their own, and games that are under way.

export const namedSaveSchema = z.object({
  id: z.string(),
  name: z.string(),
  ...matchConfigShape,
  savedAt: z.iso.datetime(),
});
export type NamedSave = z.infer<typeof namedSaveSchema>;

export const savedPuzzleSchema = z.object({
  ...namedSaveSchema.shape,
  /** The game's verdict on the puzzle when it was saved, such as its rating. */
  note: z.unknown(),
});
export type SavedPuzzle = z.infer<typeof savedPuzzleSchema>;

export interface Naming {
  name: string;
  /** Replaces what the player already keeps under that name. */
  overwrite: boolean;
}

/** What a game offers to practise, and a position for the topic that was asked for. */
export interface Drills<Drill = unknown> {
  topics: string[];
  drill: Drill | null;
}
