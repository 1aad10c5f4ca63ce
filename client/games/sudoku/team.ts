import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { countBlanks } from '../../../shared/games/sudoku/grid.ts';
import { canWork } from '../../../shared/games/sudoku/seat.ts';
import type { SudokuView } from '../../../shared/games/sudoku/view.ts';
import { liveStandings } from '../../board/live-standings.ts';
import type { Done, PlayContext } from '../../board/play-context.ts';
import { placesInRace, raceStandings, type RaceProgress } from '../../board/race-standings.ts';
import { avatar } from '../../ui/avatar.ts';
import { badgesIn, type Badge } from '../../ui/badges.ts';

export interface Teammate {
  seat: number;
  name: string;
  badge: Badge;
  /** Null for the viewer too, whose cursor is drawn as when playing alone. */
  cursor: number | null;
}

export function teamOf({ source }: PlayContext, view: SudokuView): Teammate[] {
  if (!view.isShared || !source.match) return [];
  const { players, seat: ownSeat } = source.match;
  const badges = badgesIn(source);
  return view.progress.map(({ cursor }, seat) => ({
    seat,
    name: players[seat].name,
    badge: badges[seat],
    cursor: seat === ownSeat || view.sheet.status !== 'open' ? null : cursor,
  }));
}

export function teamMarks(team: Teammate[], cell: number, author: number | null): unknown {
  if (team.length === 0) return nothing;
  const badges = team.filter(({ cursor }) => cursor === cell).map(({ badge }) => badge);
  return [
    author === null
      ? nothing
      : html`<span class="sudoku-author">${avatar(team[author].badge)}</span>`,
    badges.length === 0
      ? nothing
      : html`<span class="sudoku-cursor" .style=${`--colour: ${badges[0].colour}`}
          >${badges.map(avatar)}</span
        >`,
  ];
}

/** What `teamMarks` draws, for a screen reader. */
export function teamWords(team: Teammate[], cell: number, author: number | null): string[] {
  return [
    ...team.filter(({ seat }) => seat === author).map(({ name }) => msg(str`Placed by ${name}`)),
    ...team.filter(({ cursor }) => cursor === cell).map(({ name }) => msg(str`${name} is here`)),
  ];
}

export function sudokuStandings(context: PlayContext, view: SudokuView): TemplateResult {
  const total = countBlanks(view.givens);
  if (view.isShared) {
    const shares = view.progress.map(({ filled, out }) => ({
      place: null,
      figure: out ? msg('Out') : String(filled),
      share: filled / total,
    }));
    return liveStandings(context, shares, msg('Digits placed'));
  }
  return raceStandings(context, lanesOf(view), msg('Cells left'));
}

function lanesOf(view: SudokuView): RaceProgress[] {
  const total = countBlanks(view.givens);
  return view.progress.map(({ filled, startTick, finishTick, helped, hasResigned, out }) => ({
    left: total - filled,
    total,
    finish: finishTick === null ? undefined : { startTick, endTick: finishTick },
    helped,
    resigned: hasResigned,
    isOut: out,
  }));
}

export function doneOf({ rules }: PlayContext, view: SudokuView, seat: number): Done | undefined {
  if (canWork(view.sheet, view.own)) return undefined;
  const place = view.isShared ? null : placesInRace(rules, lanesOf(view))[seat];
  return { hasResigned: view.own.hasResigned, place };
}
