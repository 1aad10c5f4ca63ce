/** How well one of the server's own bots plays, weakest first. */
export const STRENGTHS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Those that a mode offers. A stronger bot that stays on from another game plays as its strongest. */
export function strengthsUpTo(strongest: Strength = 'hard'): Strength[] {
  return STRENGTHS.slice(0, STRENGTHS.indexOf(strongest) + 1);
}
