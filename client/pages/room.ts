import '../components/play-buttons.ts';
import './room.css';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { findGame } from '../../shared/match/catalogue.ts';
import type { Game } from '../../shared/match/game.ts';
import type { ErrorMessage } from '../../shared/protocol/server-messages.ts';
import { confirmed } from '../components/dialogs.ts';
import { LightElement } from '../components/light-element.ts';
import { lobby } from '../components/lobby.ts';
import { failure, loading, notice } from '../components/notices.ts';
import { resultPanel } from '../components/result.ts';
import { roomBar } from '../components/room-bar.ts';
import type { RoomContext } from '../components/room-context.ts';
import { accentOf, rememberOptions, type GameModule, type Options } from '../games/card.ts';
import { cardOf, CARDS } from '../games/registry.ts';
import { explainRefusal } from '../locales/errors.ts';
import type { RoomConnection } from '../net/room-connection.ts';
import { RoomController } from '../net/room-controller.ts';
import { openSession } from '../net/session.ts';
import { navigate, setTitle } from '../router.ts';
import { takeStartRequest } from './open-room.ts';

const siteHeader = html`<gh-site-header></gh-site-header>`;

/** Connects to a room, and shows its lobby, its match or its result. */
@customElement('gh-room')
export class RoomPage extends LightElement {
  @property() code = '';
  @property({ type: Boolean }) watch = false;
  /** Options that a lone player has picked during a match, for the one after it. */
  @state() private draft: Options | undefined;
  /** The match whose result the player has left for the lobby. */
  @state() private dismissedMatchId: string | undefined;

  private readonly modules = new Map<string, GameModule>();
  private readonly controller = new RoomController(this, this.loadGame.bind(this));
  private readonly session = new Task(this, {
    task: openSession,
    args: () => [],
    onComplete: this.connect.bind(this),
  });
  private start: 'wanted' | 'sent' | undefined = takeStartRequest() ? 'wanted' : undefined;

  protected override willUpdate(): void {
    const context = this.context();
    if (!context || !this.start || context.connection.link.state !== 'open') return;
    const { room, module, connection } = context;
    if (room.phase !== 'lobby' || connection.error || module.startsOnBoard?.includes(room.mode)) {
      this.start = undefined;
    } else if (this.start === 'wanted') {
      this.start = 'sent';
      connection.send({ type: 'start' });
    }
  }

  override render(): unknown {
    const { connection } = this.controller;
    if (this.session.error)
      return [siteHeader, failure(this.session.error, () => this.session.run())];
    if (connection?.link.state === 'closed')
      return [siteHeader, this.renderClosed(connection.error)];
    const context = this.context();
    if (!context || this.start)
      return [siteHeader, loading(msg('Opening the room…')), banners(connection)];
    setTitle(context.card.modeTitle(context.room.mode));
    return html`<div class="accented-by-game" .style=${accentOf(context.card)}>
      ${this.renderRoom(context)} ${banners(connection)}
    </div>`;
  }

  private renderRoom(context: RoomContext): unknown {
    const { connection, room, module, session } = context;
    const { replica, result } = connection;
    const hasPlayed = result?.standings.some(({ player }) => player.id === session.player.id);
    // Someone who takes a seat after a match has come for the next one, not for its result.
    const isNewcomer = room.you !== null && !hasPlayed;
    const wantsLobby = result && (result.matchId === this.dismissedMatchId || isNewcomer);
    if (room.phase === 'lobby' || wantsLobby) {
      const onBoard = room.phase === 'lobby' && module.startsOnBoard?.includes(room.mode);
      return onBoard ? [roomBar(context), module.play(context)] : [siteHeader, lobby(context)];
    }
    if (replica) return [roomBar(context), keyed(replica.match.matchId, module.play(context))];
    // After a restart of the server, a finished room has its result but not its last board.
    return [
      roomBar(context),
      result
        ? html`<main class="page bare-result">${resultPanel(context, result)}</main>`
        : loading(),
    ];
  }

  private renderClosed(error: ErrorMessage | undefined): TemplateResult {
    const text = explainRefusal(error ?? { code: 'internal', message: '' });
    const home = html`<a class="button" href="./">${msg('Pick a board')}</a>`;
    if (error?.code === 'no_room' || error?.code === 'bad_code') {
      const offers = CARDS.filter((card) => card.partyMode).map(
        (card) =>
          html`<li
            class="card stack accented-by-game"
            .style=${accentOf(card)}
            aria-label=${card.title()}
          >
            <h2>${card.title()}</h2>
            <gh-play-buttons .card=${card}></gh-play-buttons>
          </li>`,
      );
      return html`<main>
        ${notice(msg('There is no such room'), `${text} ${msg('You can open a new one.')}`, home)}
        <ul class="row wrap room-offers">
          ${offers}
        </ul>
      </main>`;
    }
    const retry = error?.code === 'replaced' ? this.connect : () => location.reload();
    return html`<main>
      ${notice(
        msg('This tab has left the room'),
        text,
        html`<button class="button solid" @click=${retry}>${msg('Play here')}</button>${home}`,
      )}
    </main>`;
  }

  private connect(): void {
    if (this.isConnected) this.controller.connect(this.code, this.watch);
  }

  private async loadGame(id: string, mode: string): Promise<Game> {
    const module = this.modules.get(id) ?? (await cardOf(id)?.load())?.default;
    if (module) this.modules.set(id, module);
    return findGame(module?.games ?? [], id, mode);
  }

  private context(): RoomContext | undefined {
    const { connection } = this.controller;
    const session = this.session.value;
    if (!connection?.room || !connection.game || !session) return undefined;
    const { room, game } = connection;
    const [card, module] = [cardOf(room.game), this.modules.get(room.game)];
    if (!card || !module) return undefined;
    const nextOptions = this.draft ?? { ...room.options };
    const isBetweenMatches = room.phase === 'lobby' || room.phase === 'finished';
    return {
      ...{ connection, session, room, game, card, module, nextOptions },
      isHost: room.hostId === session.player.id,
      chooseOptions: (options) => {
        rememberOptions(card, room.mode, options);
        this.draft = isBetweenMatches ? undefined : options;
        if (isBetweenMatches)
          connection.send({ type: 'configure', game: room.game, mode: room.mode, options });
      },
      playAgain: () => {
        connection.send({ type: 'restart', options: this.draft });
        this.draft = undefined;
      },
      showLobby: () => (this.dismissedMatchId = connection.result?.matchId),
      leave: () => void leave(connection, isBetweenMatches),
    };
  }
}

/** A lone player's match is kept for later. Leaving one with company loses it. */
async function leave(connection: RoomConnection, isBetweenMatches: boolean): Promise<void> {
  const match = isBetweenMatches ? undefined : connection.replica?.match;
  const isPlaying = match !== undefined && match.seat !== null;
  if (isPlaying && match.players.length > 1) {
    const text = msg('If you have not finished, leaving loses the match.');
    if (!(await confirmed(msg('Leave the match?'), text, msg('Leave')))) return;
  }
  if (!isPlaying || match.players.length > 1) connection.send({ type: 'leave' });
  navigate('./');
}

function banners(connection: RoomConnection | undefined): TemplateResult {
  const error = connection?.error;
  return html`<div class="banners" role="status">
    ${connection?.link.state === 'reconnecting' ? html`<p>${msg('Reconnecting…')}</p>` : nothing}
    ${error && keyed(error, html`<p class="passing">${explainRefusal(error)}</p>`)}
  </div>`;
}
