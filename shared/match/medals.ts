/** The score that each takes. */
export type Medals = Record<Medal, number>;
export type Medal = 'bronze' | 'silver' | 'gold';

/** Best first. */
export const MEDALS: Medal[] = ['gold', 'silver', 'bronze'];

export function pointMedals(bronze: number, silver: number, gold: number): Medals {
  return { bronze, silver, gold };
}

/** From seconds. */
export function timeMedals(bronze: number, silver: number, gold: number): Medals {
  return { bronze: 1000 * bronze, silver: 1000 * silver, gold: 1000 * gold };
}

/** Whether less or more is better shows in the medals themselves. */
export function medalFor(medals: Medals | undefined, score: number): Medal | undefined {
  if (!medals) return undefined;
  const direction = Math.sign(medals.gold - medals.bronze);
  return MEDALS.find((medal) => direction * (score - medals[medal]) >= 0);
}

/** The one to go for, with or without a score so far. */
export function nextMedal(medals: Medals, score: number | undefined): Medal | undefined {
  const won = score === undefined ? undefined : medalFor(medals, score);
  return won ? MEDALS.slice(0, MEDALS.indexOf(won)).at(-1) : 'bronze';
}

export function countMedals(won: (Medal | undefined)[]): Medals {
  const countOf = (medal: Medal): number => won.filter((each) => each === medal).length;
  return { bronze: countOf('bronze'), silver: countOf('silver'), gold: countOf('gold') };
}
