import type { Player } from '../match/log.ts';
import type { DailyTerms, Leaderboard, PlayMode } from '../match/mode.ts';
import type { MatchOptions } from '../match/options.ts';
import type { LeaderboardInfo } from '../protocol/api/leaderboards.ts';
import type { Medals } from '../match/medals.ts';

/** Where matches under one version of the rules count. A fresh set has its version in its ids. */
export function leaderboardsOf(mode: PlayMode, version = mode.rules.version): Leaderboard[] {
  const since = mode.freshVersions.findLast((fresh) => fresh <= version);
  if (since === undefined) return mode.leaderboards;
  return mode.leaderboards.map((leaderboard) => ({
    ...leaderboard,
    id: `${leaderboard.id}-v${since}`,
  }));
}

export function leaderboardFor(
  mode: PlayMode,
  options: MatchOptions,
  version?: number,
): Leaderboard | undefined {
  if (mode.whyUnranked?.(options)) return undefined;
  return leaderboardsOf(mode, version).find((leaderboard) =>
    hasValues(options, leaderboard.options),
  );
}

function hasValues(options: object, wanted: object): boolean {
  const values = new Map(Object.entries(options));
  return Object.entries(wanted).every(([name, value]) => values.get(name) === value);
}

/** The twin of a leaderboard on which declared bots rank. */
function botLeaderboardId(id: string): string {
  return `${id}-bots`;
}

export function leaderboardIdFor(player: Player, id: string): string {
  return player.bot ? botLeaderboardId(id) : id;
}

export function ratingLeaderboardId({ game, name }: PlayMode): string {
  return `${game}-${name}-rating`;
}

export function dailyLeaderboardId({ game }: PlayMode): string {
  return `${game}-daily`;
}

/** What a ranked match with these options can win, be it on a leaderboard or in a daily. */
export function medalsAt(
  mode: PlayMode,
  options: MatchOptions,
  version?: number,
): Medals | undefined {
  const day = mode.daily?.week.find((terms) => terms.medals && hasValues(options, terms.options));
  return day?.medals ?? leaderboardFor(mode, options, version)?.medals;
}

/** `termsOf` gives one day's terms of a daily. */
export function listLeaderboards(
  modes: PlayMode[],
  termsOf = (mode: PlayMode): DailyTerms | undefined => mode.daily?.earlier,
): LeaderboardInfo[] {
  const forPeople = modes.flatMap((mode) => leaderboardsOfMode(mode, termsOf(mode)));
  return [
    ...forPeople,
    ...forPeople.map((info) => ({
      ...info,
      id: botLeaderboardId(info.id),
      bots: true,
      main: undefined,
    })),
  ];
}

function leaderboardsOfMode(mode: PlayMode, day: DailyTerms | undefined): LeaderboardInfo[] {
  const { game, name, rules, isRated } = mode;
  const usual = { game, mode: name, scoring: rules.scoring, daily: false, bots: false };
  const rating = { id: ratingLeaderboardId(mode), options: {}, scoring: 'rating' } as const;
  const retired = mode.freshVersions.flatMap((fresh) => leaderboardsOf(mode, fresh - 1));
  const daily = day && {
    id: dailyLeaderboardId(mode),
    options: day.options,
    medals: medalsAt(mode, day.options),
  };
  return [
    ...leaderboardsOf(mode).map(({ isMain, ...leaderboard }) => ({
      ...usual,
      ...leaderboard,
      main: isMain,
    })),
    ...(isRated ? [{ ...usual, ...rating }] : []),
    ...(daily ? [{ ...usual, ...daily, daily: true }] : []),
    ...retired.map(({ id, options, medals }) => ({
      ...usual,
      id,
      options,
      medals,
      retired: true as const,
    })),
  ];
}
