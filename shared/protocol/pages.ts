/**
 * The addresses of the pages, by their first part. The server answers each with the app, and the app
 * has a page for each section. A game's own pages are at `/<game>/<page>`.
 */
export const PAGE_PATHS = {
  '': ['/'],
  r: ['/r/:code'],
  leaderboards: ['/leaderboards', '/leaderboards/:id'],
  cups: ['/cups/:id'],
  clubs: ['/clubs', '/clubs/:id'],
  c: ['/c/:link'],
  code: ['/code'],
  challenge: ['/challenge/:run'],
  daily: ['/daily'],
  replays: ['/replays', '/replays/:id'],
  players: ['/players/:id'],
  account: ['/account'],
  reset: ['/reset'],
  'sign-on': ['/sign-on'],
  admin: ['/admin', '/admin/:tab'],
  help: ['/help', '/help/:game'],
  about: ['/about'],
};

export type PageSection = keyof typeof PAGE_PATHS;

/** In which a page names the player whom its request acts for. */
export const PLAYER_HEADER = 'gridhall-player';
