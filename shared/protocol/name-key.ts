/** Persian and several Indic scripts cannot be spelt without these two. */
export const JOINERS = /\u200C|\u200D/g;

/** The same for two names that differ only in case or character width. */
export function nameKey(name: string): string {
  // Lower case alone would keep ß apart from ss, and a final sigma from any other.
  return name.replace(JOINERS, '').normalize('NFKC').toLowerCase().toUpperCase().normalize();
}
