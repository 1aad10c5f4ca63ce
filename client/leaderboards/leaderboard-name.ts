import type { LeaderboardInfo } from '../../shared/protocol/api/leaderboards.ts';
import { describeOptions } from '../games/options.ts';
import { cardOf } from '../games/registry.ts';
import { scoreLabel } from '../locales/format.ts';

export function leaderboardName({ game, mode, options, scoring }: LeaderboardInfo): string {
  const card = cardOf(game);
  const detail =
    scoring === 'rating' ? scoreLabel(scoring) : card && describeOptions(card, mode, options);
  return [card?.modeTitle(mode), detail].filter(Boolean).join(' · ');
}
