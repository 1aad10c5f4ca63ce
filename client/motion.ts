const preference = matchMedia('(prefers-reduced-motion: reduce)');

/** For what a script animates. The style sheets ask for themselves. */
export function isMotionReduced(): boolean {
  return preference.matches;
}
