import type { Player } from '../match/log.ts';
import type { Leaderboard, Mode } from '../match/mode.ts';
import type { MatchOptions } from '../match/options.ts';
import type { LeaderboardInfo } from '../protocol/http/leaderboards.ts';

/** Where matches under one version of the rules count. A fresh set has its version in its ids. */
export function leaderboardsOf(mode: Mode, version = mode.rules.version): Leaderboard[] {
  const since = mode.freshVersions.findLast((fresh) => fresh <= version);
  if (since === undefined) return mode.leaderboards;
  return mode.leaderboards.map(({ id, options }) => ({ id: `${id}-v${since}`, options }));
}

export function leaderboardFor(
  mode: Mode,
  options: MatchOptions,
  version?: number,
): Leaderboard | undefined {
  if (mode.whyUnranked?.(options)) return undefined;
  const values = new Map(Object.entries(options));
  return leaderboardsOf(mode, version).find((leaderboard) =>
    Object.entries(leaderboard.options).every(([name, value]) => values.get(name) === value),
  );
}

/** The twin of a leaderboard on which declared bots rank. */
function botLeaderboardId(id: string): string {
  return `${id}-bots`;
}

export function leaderboardIdFor(player: Player, id: string): string {
  return player.bot ? botLeaderboardId(id) : id;
}

export function ratingLeaderboardId({ game, name }: Mode): string {
  return `${game}-${name}-rating`;
}

export function dailyLeaderboardId({ game }: Mode): string {
  return `${game}-daily`;
}

export function listLeaderboards(modes: Mode[]): LeaderboardInfo[] {
  const forPeople = modes.flatMap(leaderboardsOfMode);
  return [
    ...forPeople,
    ...forPeople.map((info) => ({ ...info, id: botLeaderboardId(info.id), bots: true })),
  ];
}

function leaderboardsOfMode(mode: Mode): LeaderboardInfo[] {
  const { game, name, rules, isRated, daily } = mode;
  const usual = { game, mode: name, scoring: rules.scoring, daily: false, bots: false };
  const rating = { id: ratingLeaderboardId(mode), options: {}, scoring: 'rating' } as const;
  const retired = mode.freshVersions.flatMap((fresh) => leaderboardsOf(mode, fresh - 1));
  return [
    ...leaderboardsOf(mode).map((leaderboard) => ({ ...usual, ...leaderboard })),
    ...(isRated ? [{ ...usual, ...rating }] : []),
    ...(daily ? [{ ...usual, id: dailyLeaderboardId(mode), options: daily, daily: true }] : []),
    ...retired.map((leaderboard) => ({ ...usual, ...leaderboard, retired: true as const })),
  ];
}
