import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { sprintMode } from '../../../shared/games/tetris/game.ts';
import type { TetrisView } from '../../../shared/games/tetris/view.ts';
import { range } from '../../../shared/range.ts';
import { leaderboardsOf } from '../../../shared/ranking/leaderboards.ts';
import { formatTime, gapBetween } from '../../locales/format.ts';
import { api } from '../../net/api.ts';
import { sectionHead } from '../../ui/notices.ts';

export interface Splits {
  everyLines: number;
  goalLines: number;
  timesMs: readonly number[];
  /** Those of the player's best run, if there is one. */
  bestMs: readonly number[];
}

/** A replay holds no splits, so the player's best sprint is run again to find them. */
export async function bestSplitsMs(): Promise<readonly number[]> {
  const { you } = await api.leaderboard(leaderboardsOf(sprintMode)[0].id, { limit: 1 });
  if (!you) return [];
  const [{ verifyReplay }, { tetrisSprint }, response] = await Promise.all([
    import('../../../shared/match/replay.ts'),
    import('../../../shared/games/tetris/modes.ts'),
    fetch(api.replayUrl(you.matchId)),
  ]);
  const match = verifyReplay([tetrisSprint], await response.json());
  const seat = match.header.players.findIndex(({ id }) => id === you.player.id);
  return (match.rules.view(match.state, seat) as TetrisView).boards[seat].splitsMs;
}

function gap({ timesMs, bestMs }: Splits, index: number): TemplateResult | undefined {
  if (index >= Math.min(timesMs.length, bestMs.length)) return undefined;
  const ms = gapBetween(timesMs[index], bestMs[index], 'time');
  return html`<b class=${ms > 0 ? 'danger' : 'ok'}
    >${ms > 0 ? '+' : '−'}${(Math.abs(ms) / 1000).toFixed(2)}</b
  >`;
}

const timeOf = (ms: number): string => formatTime(ms, 2);

export function latestSplit(splits: Splits): TemplateResult | undefined {
  const index = splits.timesMs.length - 1;
  if (index < 0) return undefined;
  return html`<span class="latest-split"
    >${timeOf(splits.timesMs[index])} ${gap(splits, index)}</span
  >`;
}

export function splitTable(splits: Splits): TemplateResult {
  const { everyLines, goalLines, timesMs, bestMs } = splits;
  const row = (index: number): TemplateResult => {
    const best = bestMs.at(index);
    const toBeat = html`<span class="muted">${best === undefined ? '–' : timeOf(best)}</span>`;
    return html`<li>
      <span class="muted push">${msg(str`${(index + 1) * everyLines} lines`)}</span>
      ${gap(splits, index)}
      ${index < timesMs.length ? html`<b>${timeOf(timesMs[index])}</b>` : toBeat}
    </li>`;
  };
  return html`<section class="splits">
    ${sectionHead(msg('Splits'), bestMs.length > 0 ? msg('Against your best') : nothing)}
    <ol class="rows tight">
      ${range(goalLines / everyLines).map(row)}
    </ol>
  </section>`;
}
