import { signOutButton } from '../../ui/sign-out-button.ts';
import './cup-setup.ts';
import './cup.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { LiveCup } from '../../../shared/protocol/cups.ts';
import { clubPath, cupPath } from '../../addresses.ts';
import { csvLink } from '../../cups/cup-links.ts';
import { cupHeadline, cupPodium, cupTable, teamTable } from '../../cups/cup-table.ts';
import { accentOf, gameIcon } from '../../games/card.ts';
import { cardOf } from '../../games/registry.ts';
import { formatPlace } from '../../locales/format.ts';
import { setTitle } from '../../router.ts';
import { icon } from '../../ui/icons.ts';
import { fromTheTop } from '../../ui/in-sight.ts';
import { hostMenuButton } from '../host-controls.ts';
import { joinNote } from '../lobby/join-note.ts';
import { lobby } from '../lobby/lobby.ts';
import { chatButton } from '../room-bar.ts';
import type { RoomContext } from '../room-context.ts';
import { nextUp } from './break-screen.ts';

/** So many rows are large, and so many more fit beside them on a big screen. */
const [LEADERS, FOLLOWERS] = [8, 32];

/** What a cup's room shows while no round is being played. */
export function cupScreen(context: RoomContext, cup: LiveCup): unknown {
  setTitle(msg('Cup'));
  if (cup.round === 0 && !cup.finished && cup.startsAtMs === null) {
    const setup = html`<gh-cup-setup class="stack" .context=${context} .cup=${cup}></gh-cup-setup>`;
    return [
      html`<gh-site-header></gh-site-header>`,
      lobby(context, { title: [icon('cup'), msg('Cup')], setup }),
    ];
  }
  const { isBigScreen, room, session, leave } = context;
  const showsRound = !cup.finished && cup.round > 0;
  const isSkipped = cup.schedule.at(cup.round - 1)?.matchId === null;
  const breakTitle = isSkipped
    ? msg(str`Round ${cup.round} was skipped`)
    : msg(str`Round ${cup.round} of ${cup.rounds}`);
  const title = cup.finished ? cupHeadline(cup, session.player.id) : breakTitle;
  return html`<main
    class="cup-screen ${isBigScreen ? 'big' : ''} ${cup.finished ? 'finished' : ''}"
    ${fromTheTop}
  >
    <header>
      <h1 role="status">${title}</h1>
      ${cup.finished ? nothing : roundStrip(cup)}
      <div class="row cup-tools">
        ${isBigScreen ? joinNote(context) : nothing}
        ${room.can.includes('policy') ? hostMenuButton(context) : nothing} ${chatButton(context)}
        <button class="button small" @click=${leave}>${msg('Leave')}</button>
        ${cup.finished && session.listedIn ? signOutButton() : nothing}
      </div>
    </header>
    <div class="cup-side">
      ${ownRow(context, cup)} ${cup.finished ? cupPodium(cup) : nothing}
      ${teamTable(cup, showsRound)} ${cup.finished ? afterCup(context, cup) : nextUp(context, cup)}
    </div>
    ${tables(context, cup, showsRound)}
  </main>`;
}

function roundStrip({ schedule }: LiveCup): TemplateResult {
  const next = schedule.findIndex(({ matchId }) => matchId === undefined);
  return html`<ol class="round-strip" aria-hidden="true">
    ${schedule.map(({ game, matchId }, index) => {
      const card = cardOf(game);
      if (index < next || !card)
        return html`<li class="over">${icon(matchId ? 'check' : 'close')}</li>`;
      return html`<li
        class="accented-by-game ${index === next ? 'next' : ''}"
        .style=${accentOf(card)}
      >
        ${gameIcon(card)}
      </li>`;
    })}
  </ol>`;
}

function ownRow(
  { session }: RoomContext,
  { table, finished }: LiveCup,
): TemplateResult | undefined {
  const own = table.find(({ player }) => player.id === session.player.id);
  if (!own || own.points.length === 0) return undefined;
  return html`<p class="own-row">
    <b>${msg(str`You are ${formatPlace(own.place)} of ${table.length}`)}</b>
    <span class="ok" ?hidden=${finished}>+${own.points.at(-1)}</span>
    <span class="muted">${msg(str`${own.total} points`)}</span>
  </p>`;
}

function tables(
  { session, isBigScreen }: RoomContext,
  cup: LiveCup,
  showsRound: boolean,
): TemplateResult {
  const look = { ownId: session.player.id, showsRound };
  const rest = cup.table.slice(LEADERS, isBigScreen ? LEADERS + FOLLOWERS : undefined);
  const title = msg('Cup table, continued');
  return html`<div class="cup-tables ${rest.length > 0 ? 'two' : ''}">
    ${cupTable(cup, { ...look, title: msg('Cup table'), rows: cup.table.slice(0, LEADERS) })}
    ${rest.length > 0 ? cupTable(cup, { ...look, title, rows: rest }) : nothing}
  </div>`;
}

function afterCup({ room, connection, isHost }: RoomContext, cup: LiveCup): TemplateResult {
  const { schedule: rounds, teams } = cup;
  const again = (): boolean =>
    connection.send({ type: 'cup', rounds, teams: teams.length || null });
  const single = (): boolean =>
    connection.send({
      type: 'configure',
      game: room.game,
      mode: room.mode,
      options: { ...room.options },
    });
  return html`<div class="stack cup-buttons">
    <div class="row even" ?hidden=${!isHost}>
      <button class="button primary large" @click=${again}>${msg('Another cup')}</button>
      <button class="button large" @click=${single}>${msg('Back to the lobby')}</button>
    </div>
    <div class="row even">
      <a class="button" href=${cupPath(cup.id)} target="_blank">${msg('Table and replays')}</a>
      ${csvLink(cup)}
    </div>
    ${room.clubId && html`<a class="button" href=${clubPath(room.clubId)} target="_blank">${msg('Season table')}</a>`}
  </div>`;
}
