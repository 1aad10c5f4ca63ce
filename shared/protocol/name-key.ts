/** Persian and several Indic scripts cannot be spelt without these two. */
export const JOINERS = /\u200C|\u200D/g;

/** The empty Braille cell and notehead, and the marks of annotations, draw nothing either. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\uFFF9-\uFFFC\u{1D159}]/gu;
/** The invisible characters that many fonts give the width of a space. */
const BLANKS = /[\u115F\u1160\u2800\u3164\uFFA0\u{1D159}]/gu;

/**
 * The same for two names that differ only in case or character width. Databases hold it as
 * `name_key`, and older servers look accounts and saves up by it, so it can never change.
 */
export function spellingKey(name: string): string {
  // Lower case alone would keep ß apart from ss, and a final sigma from any other.
  return name.replace(JOINERS, '').normalize('NFKC').toLowerCase().toUpperCase().normalize();
}

/** The same, too, for names that differ only in characters that cannot be seen. */
export function nameKey(name: string): string {
  return spellingKey(name.replace(INVISIBLE, '')).replace(/\s+/g, ' ').trim();
}

/** The keys of the names that this one could be taken for. */
export function lookAlikeKeys(name: string): string[] {
  return [nameKey(name), nameKey(name.replace(BLANKS, ' '))];
}
