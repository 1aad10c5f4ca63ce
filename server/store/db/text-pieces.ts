import { sql, type AliasedRawBuilder, type Expression } from 'kysely';

/** So many characters of a long text, and how many it has in all. */
export interface TextPiece {
  text: string;
  length: number;
}

export function pieceOf(
  text: Expression<string>,
  from: number,
  count: number,
): [AliasedRawBuilder<string, 'text'>, AliasedRawBuilder<number, 'length'>] {
  return [
    sql<string>`substr(${text}, ${sql.lit(from + 1)}, ${sql.lit(count)})`.as('text'),
    sql<number>`length(${text})`.as('length'),
  ];
}
