import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { ReportRow } from '../../shared/protocol/api/admin.ts';
import { replayPath } from '../addresses.ts';
import { formatMoment } from '../locales/format.ts';
import { adminApi } from './admin-api.ts';
import { adminList, type Act } from './admin-list.ts';
import { banButton, removeResultButton, renameButton } from './players.ts';

const HEADINGS: Record<ReportRow['kind'], (report: ReportRow) => string> = {
  name: ({ nameThen }) => msg(str`The name ${nameThen}`),
  chat: ({ nameThen }) => msg(str`A chat line by ${nameThen}`),
  run: ({ nameThen }) => msg(str`A run by ${nameThen}`),
};

export function reportsTab(): TemplateResult {
  return adminList({
    load: adminApi.reports,
    keyOf: ({ id }) => id,
    empty: msg('No report is waiting.'),
    row: reportRow,
  });
}

function reportRow(report: ReportRow, act: Act): TemplateResult {
  const { player, reporter, matchId, lines } = report;
  const notes = [
    msg(str`Reported by ${reporter.name}`),
    formatMoment(report.at),
    player.name === report.nameThen ? '' : msg(str`now called ${player.name}`),
    report.isBanned ? msg('Banned') : '',
  ];
  const quoted = lines.map(({ player: { name }, text, isReported }) => {
    const line = html`<b><bdi>${name}</bdi></b> <bdi>${text}</bdi>`;
    return html`<p>${isReported ? html`<mark>${line}</mark>` : line}</p>`;
  });
  return html`<li class="stack report">
    <div>
      <h2>${HEADINGS[report.kind](report)}</h2>
      <p class="caption">${notes.filter(Boolean).join(' · ')}</p>
    </div>
    <blockquote class="card" ?hidden=${lines.length === 0}>${quoted}</blockquote>
    <div class="measures">
      ${matchId && html`<a class="button small" href=${replayPath(matchId, player.id)}>${msg('Watch')}</a>`}
      ${matchId && report.isCounted ? removeResultButton(matchId, player, act) : nothing}
      ${renameButton(player, act)} ${banButton(player, report.isBanned, act)}
      ${act(msg('Close the report'), () => adminApi.closeReport(report.id), 'solid')}
    </div>
  </li>`;
}
