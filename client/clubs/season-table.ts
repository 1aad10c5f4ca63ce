import '../ui/action-form.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Club, Season } from '../../shared/protocol/api/clubs.ts';
import { MAX_CLUB_NAME_LENGTH, MAX_SEASON_CUPS } from '../../shared/protocol/limits.ts';
import { clubPath, cupPath, profilePath } from '../addresses.ts';
import { formatDate } from '../locales/format.ts';
import { navigate } from '../router.ts';
import { avatar, playerName } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';
import { cancelButton, confirmed, showDialog } from '../ui/dialogs.ts';
import { icon } from '../ui/icons.ts';
import { atTheEnd } from '../ui/in-sight.ts';
import { notice } from '../ui/notices.ts';
import { plainField, valueIn } from '../ui/text-field.ts';
import { refusedByWeChat } from '../ui/wechat.ts';
import { clubApi } from './club-api.ts';
import type { ClubContext } from './club-context.ts';

const nameOf = ({ name, number }: Club['seasons'][number]): string =>
  name ?? msg(str`Season ${number}`);
const cupName = (index: number): string => msg(str`Cup ${index + 1}`);

export function seasonSection(context: ClubContext): TemplateResult {
  const { club, season, isOwner } = context;
  const hasCups = season.cups.length > 0;
  return html`<section class="season">
    <div class="row wrap section-head">
      ${seasonTitle(context)}
      <span class="push">${msg(str`Each member’s best ${season.best} cups count`)}</span>
      <button class="button small" ?hidden=${!isOwner} @click=${() => editSeason(context)}>
        ${msg('Edit the season')}
      </button>
      <a
        class="button small"
        ?hidden=${!hasCups}
        href=${clubApi.seasonCsvUrl(club.id, season.number)}
        download="season.csv"
        @click=${refusedByWeChat}
      >
        ${icon('drop')} ${msg('Download CSV')}
      </a>
    </div>
    ${hasCups ? table(context) : notice(msg('No cup yet'), msg('Every cup that is played in the club’s room goes into this table.'))}
  </section>`;
}

function seasonTitle({ club, season }: ClubContext): TemplateResult {
  if (club.seasons.length === 1) return html`<h2><bdi>${nameOf(season)}</bdi></h2>`;
  const show = ({ target }: { target: HTMLSelectElement }): void =>
    navigate(clubPath(club.id, Number(target.value)));
  return html`<h2>
    <select aria-label=${msg('Season')} @change=${show}>
      ${club.seasons.map((each) => html`<option value=${each.number} .selected=${each.number === season.number}>${nameOf(each)}</option>`)}
    </select>
  </h2>`;
}

function cell(
  { player, points, counts }: Season['table'][number],
  cup: Season['cups'][number],
  index: number,
): TemplateResult {
  const value = points[index];
  if (value === null) return html`<td class="muted">–</td>`;
  if (cup.struck) return html`<td class="muted"><s>${value}</s></td>`;
  if (!counts[index]) return html`<td class="muted">(${value})</td>`;
  return html`<td>${cup.winnerIds.includes(player.id) ? html`<mark>${value}</mark>` : value}</td>`;
}

function table({ season, session }: ClubContext): TemplateResult {
  const head = ({ id, playedAt, struck }: Season['cups'][number], index: number): TemplateResult =>
    html`<th scope="col">
      <a href=${cupPath(id)}>${struck ? html`<s>${cupName(index)}</s>` : cupName(index)}</a>
      <small>${formatDate(playedAt)}</small>
    </th>`;
  const row = (each: Season['table'][number]): TemplateResult => {
    const isOwn = each.player.id === session.player.id;
    return html`<tr class=${isOwn ? 'you' : ''}>
      <th scope="row">
        <a class="row" href=${profilePath(each.player.id)}>
          <span class="place ${each.place <= 3 && each.total > 0 ? 'top' : ''}">${each.place}</span>
          ${avatar(playerBadge(each.player))} ${playerName(each.player, isOwn)}
        </a>
      </th>
      ${season.cups.map((cup, index) => cell(each, cup, index))}
      <td class="total">${each.total}</td>
    </tr>`;
  };
  return html`<div
      class="season-table"
      tabindex="0"
      role="group"
      aria-label=${nameOf(season)}
      ${atTheEnd}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">${msg('Member')}</th>
            ${season.cups.map(head)}
            <th scope="col" class="total">${msg('Total')}</th>
          </tr>
        </thead>
        <tbody>
          ${season.table.map(row)}
        </tbody>
      </table>
    </div>
    <p class="row wrap caption">
      <span><mark>100</mark> ${msg('Won the cup')}</span>
      <span><b>(40)</b> ${msg(str`Not among the best ${season.best}`)}</span>
      <span class="push"><b>–</b> ${msg('Missed')}</span>
      ${msg('A cup gives up to 100 points: the share of its players who did no better.')}
    </p>`;
}

function editSeason({ club, season, refresh, act }: ClubContext): Promise<string> {
  return showDialog(nameOf(season), (dialog) => {
    const save = async (form: HTMLFormElement): Promise<undefined> => {
      const [name, best] = [valueIn(form, 'season') ?? '', Number(valueIn(form, 'best'))];
      await clubApi.changeSeason(club.id, season.number, { name, best });
      const counting = new FormData(form).getAll('counts');
      for (const { id, struck } of season.cups)
        if (struck === counting.includes(id)) await clubApi.strikeCup(club.id, id, !struck);
      await refresh();
      dialog.close();
    };
    const startNext = async (): Promise<void> => {
      dialog.close();
      const text = msg('The next cup goes into a new table. This season stays as it is.');
      if (await confirmed(msg('Start a new season?'), text, msg('Start a new season')))
        act(() => clubApi.startSeason(club.id).then(() => navigate(clubPath(club.id))));
    };
    const fields = html`${plainField(msg('Name of the season'), 'season', nameOf(season), MAX_CLUB_NAME_LENGTH)}
      <label class="text-field">
        <span class="muted">${msg('How many of a member’s cups count')}</span>
        <input
          class="field"
          name="best"
          type="number"
          required
          min="1"
          max=${MAX_SEASON_CUPS}
          value=${season.best}
        />
      </label>
      <p class="muted" ?hidden=${season.cups.length === 0}>
        ${msg('Untick a cup to strike it out.')}
      </p>
      <div>
        ${season.cups.map(
          ({ id, playedAt, struck }, index) =>
            html`<label class="check">
              <input type="checkbox" name="counts" value=${id} ?checked=${!struck} />
              ${cupName(index)} · ${formatDate(playedAt)}
            </label>`,
        )}
      </div>`;
    const isCurrent = season.number === club.seasons[0].number;
    return html`<gh-action-form
        .fields=${fields}
        .label=${msg('Save')}
        .action=${save}
        .otherButton=${cancelButton(dialog)}
      ></gh-action-form>
      ${isCurrent && season.cups.length > 0 ? html`<button class="button" @click=${startNext}>${msg('Start a new season')}</button>` : nothing}`;
  });
}
