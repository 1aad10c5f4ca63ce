/** How well one of the server's own bots plays, weakest first. */
export const STRENGTHS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Those that a mode offers. */
export function strengthsUpTo(strongest: Strength = 'hard'): Strength[] {
  return STRENGTHS.slice(0, STRENGTHS.indexOf(strongest) + 1);
}

/** A bot that stays on from another game is no stronger than this one's strongest. */
export function cappedAt<Who extends { strength?: Strength }>(
  player: Who,
  strongest: Strength = 'hard',
): Who {
  const isOffered = !player.strength || strengthsUpTo(strongest).includes(player.strength);
  return isOffered ? player : { ...player, strength: strongest };
}
