import type { ListedRoom } from '../../shared/protocol/api/site.ts';

const MAX_LISTED = 50;

/** A room on the public list, with what quick play needs to know beyond what is shown. */
export interface Listing extends ListedRoom {
  startsByItself: boolean;
  isHostActive?: boolean;
  hasFinished: boolean;
  removed: string[];
}

/** Those that can be joined first, and the fullest of them first. */
export function bestListings(listings: Listing[]): ListedRoom[] {
  return listings
    .toSorted((a, b) => Number(b.joinable) - Number(a.joinable) || b.seated - a.seated)
    .slice(0, MAX_LISTED);
}
