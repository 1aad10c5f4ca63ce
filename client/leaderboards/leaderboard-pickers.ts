import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { LeaderboardInfo, Period } from '../../shared/protocol/api/leaderboards.ts';
import type { GameCard } from '../games/card.ts';
import { checkbox, optionPickers, picker } from '../games/option-pickers.ts';
import type { Options } from '../games/options.ts';
import { scoreLabel } from '../locales/format.ts';
import { medalScale } from './medals.ts';

export const PERIODS = new Map<Period, () => string>([
  ['day', () => msg('Today')],
  ['week', () => msg('Week')],
  ['month', () => msg('Month')],
  ['all', () => msg('All time')],
]);

export function periodTabs(current: Period, linkTo: (period: Period) => string): TemplateResult {
  return html`<nav class="picker" aria-label=${msg('Period')}>
    ${[...PERIODS].map(([period, label]) => html`<a href=${linkTo(period)} aria-current=${period === current}>${label()}</a>`)}
  </nav>`;
}

/** The modes of a game that have a leaderboard, then its daily challenge. */
export function modeTabs(
  card: GameCard,
  board: LeaderboardInfo,
  boards: LeaderboardInfo[],
  linkTo: (board: LeaderboardInfo) => string,
): TemplateResult {
  const ofGame = boards.filter(({ game, bots }) => game === card.id && bots === board.bots);
  const tab = (label: string, belongs: (other: LeaderboardInfo) => boolean): unknown => {
    const target = belongs(board) ? board : ofGame.find(belongs);
    return target && html`<a href=${linkTo(target)} aria-current=${target === board}>${label}</a>`;
  };
  return html`<nav class="picker" aria-label=${msg('Mode')}>
    ${card.modes().map(({ id, label }) => tab(label, ({ mode, daily }) => mode === id && !daily))}
    ${tab(msg('Daily'), ({ daily }) => daily)}
  </nav>`;
}

/** Chooses among one mode's boards: by score or rating, by options, and of people or bots. */
export function leaderboardPickers(
  card: GameCard,
  board: LeaderboardInfo,
  boards: LeaderboardInfo[],
  show: (board: LeaderboardInfo) => void,
): TemplateResult {
  const ofMode = boards.filter(
    ({ game, mode, daily }) => game === card.id && mode === board.mode && daily === board.daily,
  );
  const siblings = ofMode.filter(({ scoring }) => scoring === board.scoring);
  const fields = card.fields(board.mode).flatMap(({ name, label, choices }) => {
    const values = new Set(siblings.map(({ options }) => options[name]));
    return values.size > 1
      ? {
          name,
          label,
          choices: choices?.flatMap(({ value, label }) =>
            values.has(value) ? { value, label } : [],
          ),
        }
      : [];
  });
  // Not every mix of options has a board, so the one that changed counts for more than all others.
  const choose = (options: Options, bots = board.bots): void => {
    const fitOf = (other: LeaderboardInfo): number =>
      fields
        .filter(({ name }) => other.options[name] === options[name])
        .reduce(
          (sum, { name }) => sum + (options[name] === board.options[name] ? 1 : fields.length),
          0,
        );
    const fitting = siblings.filter((other) => other.bots === bots);
    const wanted = fitting.sort((a, b) => fitOf(b) - fitOf(a)).at(0);
    if (wanted) show(wanted);
  };
  const measures = [...new Set(ofMode.map(({ scoring }) => scoring))].map((scoring) => {
    const first = ofMode.find((other) => other.scoring === scoring && other.bots === board.bots);
    const isChosen = scoring === board.scoring;
    return {
      face: scoreLabel(scoring),
      isChosen,
      choose: first && (() => show(isChosen ? board : first)),
    };
  });
  return html`<div>
    ${optionPickers(fields, board.options, choose, measures.length > 1 ? picker(msg('Ranked by'), measures) : nothing)}
    ${boards.some(({ bots }) => bots) ? checkbox(msg('Bots only'), board.bots, (bots) => choose(board.options, bots)) : nothing}
    ${board.medals && medalScale(board.medals, board.scoring)}
  </div>`;
}
