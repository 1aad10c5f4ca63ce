import './cup-table.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Cup, CupRow } from '../../shared/protocol/cups.ts';
import { tableOf } from '../../shared/ranking/points.ts';
import { avatar, playerName } from '../ui/avatar.ts';
import { badgeNumbered } from '../ui/badges.ts';
import { podium } from '../ui/podium.ts';
import { teamMark, teamName } from './teams.ts';

export interface TableLook {
  title: string;
  rows: CupRow[];
  ownId: string | undefined;
  /** It has the last round's points, and how far each has moved. */
  showsRound: boolean;
}

function movement({ table }: Cup): (row: CupRow) => unknown {
  const before = tableOf(
    table.map(({ player, points }) => ({ player, points: points.slice(0, -1) })),
  );
  const places = new Map(before.map(({ player, place }) => [player.id, place]));
  return ({ player, place, points }) => {
    const up = (places.get(player.id) ?? place) - place;
    if (points.length < 2 || up === 0) return nothing;
    const label = up > 0 ? msg(str`Up ${up}`) : msg(str`Down ${-up}`);
    return html`<span class=${up > 0 ? 'ok' : 'muted'} role="img" aria-label=${label}
      >${up > 0 ? '▲' : '▼'}${Math.abs(up)}</span
    >`;
  };
}

function scoreCells(
  { points, total }: Pick<CupRow, 'points' | 'total'>,
  showsRound: boolean,
): unknown {
  const gained = points.at(-1) ?? 0;
  return html`<span class="gained ${gained > 0 ? 'ok' : 'muted'}" ?hidden=${!showsRound}
      >+${gained}</span
    >
    <b class="total">${total}</b>`;
}

export function cupTable(cup: Cup, { title, rows, ownId, showsRound }: TableLook): TemplateResult {
  const moved = movement(cup);
  return html`<section class="cup-table">
    <header>
      <h2>${title}</h2>
      <span class="gained" ?hidden=${!showsRound}>${msg('Round')}</span>
      <span class="total">${msg('Total')}</span>
    </header>
    <ol>
      ${rows.map(
        (row) =>
          html`<li class=${row.player.id === ownId ? 'you' : ''}>
            <span class="place">${row.place}</span>
            <span class="moved" ?hidden=${!showsRound}>${moved(row)}</span>
            ${avatar(badgeNumbered(row.badge))}
            <span class="row push"
              >${playerName(row.player, row.player.id === ownId)} ${teamMark(row.team)}</span
            >
            ${scoreCells(row, showsRound)}
          </li>`,
      )}
    </ol>
  </section>`;
}

export function teamTable(
  { teams, finished }: Cup,
  showsRound: boolean,
): TemplateResult | undefined {
  if (teams.length === 0) return undefined;
  const hasWinner = finished && teams[1].place > 1;
  return html`<section class="cup-table teams">
    <header>
      <h2>${hasWinner ? msg(str`The ${teamName(teams[0].team)} won`) : msg('Teams')}</h2>
    </header>
    <ol>
      ${teams.map(
        (row) =>
          html`<li>
            <span aria-hidden="true">${teamMark(row.team)}</span>
            <span class="name push team-${row.team}">${teamName(row.team)}</span>
            ${scoreCells(row, showsRound)}
          </li>`,
      )}
    </ol>
  </section>`;
}

/** A cup in which nobody scored has no winner. */
function winnersOf({ table }: Cup): CupRow[] {
  return table.filter(({ place, total }) => place === 1 && total > 0);
}

export function cupHeadline(cup: Cup, ownId: string | undefined): string {
  const winners = winnersOf(cup);
  if (winners.length === 0) return msg('Nobody won the cup');
  const isOwn = winners.some(({ player }) => player.id === ownId);
  if (winners.length > 1) return isOwn ? msg('You share the cup') : msg('The cup is shared');
  // Isolated, so that a right-to-left name cannot reorder the sentence.
  const name = `\u2068${winners[0].player.name}\u2069`;
  return isOwn ? msg('You won the cup') : msg(str`${name} won the cup`);
}

export function cupPodium(cup: Cup): TemplateResult | undefined {
  if (winnersOf(cup).length === 0) return undefined;
  return podium(cup.table.map((row) => ({ ...row, figure: String(row.total) })));
}
