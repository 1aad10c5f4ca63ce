import '../start/play-buttons.ts';
import './room-page.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { findMode, type Mode } from '../../shared/match/mode.ts';
import type {
  ErrorMessage,
  ResultMessage,
  RoomMessage,
} from '../../shared/protocol/server-messages.ts';
import { codePath } from '../addresses.ts';
import { accentOf, modesFor, type GameModule } from '../games/card.ts';
import { rememberOptions } from '../games/options.ts';
import { cardOf, CARDS } from '../games/registry.ts';
import { explainRefusal } from '../locales/errors.ts';
import { api } from '../net/api.ts';
import { isWatchingByChoice } from '../net/browser-socket.ts';
import type { ConnectionNeeds, RoomConnection } from '../net/room-connection.ts';
import { RoomController } from '../net/room-controller.ts';
import { openSession, setNotice, type OpenSession } from '../net/session.ts';
import { navigate, setTitle } from '../router.ts';
import { endChosenGame, mayStartAnother } from '../saves/unfinished-games.ts';
import { rememberLoneMode, takeStartRequest } from '../start/open-room.ts';
import { confirmed } from '../ui/dialogs.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, notice, noticePage } from '../ui/notices.ts';
import { banners } from './banners.ts';
import { hostMenu } from './host-menu.ts';
import { Interlude } from './interlude.ts';
import { lobby } from './lobby/lobby.ts';
import { livePlayContext } from './match/live-play.ts';
import { agreesToStartOver, withoutCompanyOptions } from './match/start-over.ts';
import { namePrompt, needsName, noteEntered, waivesName } from './people/name-prompt.ts';
import { resultPanel } from './result/result.ts';
import { roomBar } from './room-bar.ts';
import type { RoomContext } from './room-context.ts';
import { ScreenLock } from './screen-lock.ts';

const siteHeader = html`<gh-site-header></gh-site-header>`;

/** Connects to a room, and shows its lobby, its match or its result. */
@customElement('gh-room')
export class RoomPage extends LightElement {
  @property() code = '';
  /** What a lone player has picked during a match, for the one after it. */
  @state() private draft: RoomContext['next'] | undefined;
  /** The match whose result the player has left for the lobby. */
  @state() private dismissedMatchId: string | undefined;

  @state() private showsHostMenu = false;
  /** Until they have a name, a newcomer only watches, and so is dealt into no match unawares. */
  @state() private asksName = false;

  /** The latest match that this page has shown under way. */
  private seenMatchId: string | undefined;

  private readonly modules = new Map<string, GameModule>();
  private cupScreen: typeof import('./cup/cup-screens.ts').cupScreen | undefined;
  private readonly controller = new RoomController(this, this.loadMode.bind(this));
  private readonly interlude = new Interlude(this, () => this.controller.connection);
  private readonly session = new Task(this, {
    task: openSession,
    args: () => [],
    onComplete: this.arrive.bind(this),
  });
  /** Before a daily's match has begun, only the day's list tells whether it will be practice. */
  private readonly dailies = new Task(
    this,
    async ([isDaily]) => (isDaily ? (await api.dailies()).challenges : []),
    () => [this.controller.connection?.room?.challenge === 'daily'],
  );
  private start: 'wanted' | 'sent' | undefined = takeStartRequest() ? 'wanted' : undefined;

  constructor() {
    super();
    new ScreenLock(this, () => isWatched(this.controller.connection));
  }

  protected override willUpdate(): void {
    const context = this.context();
    if (context?.connection.link.state !== 'open') return;
    const { notice: posted } = context.connection;
    if (posted && posted.text !== context.session.notice) void setNotice(posted.text);
    if (!context.isHost) this.showsHostMenu = false;
    if (this.asksName && waivesName(context.room, context.session)) this.enter();
    if (context.room.can.includes('pause')) endChosenGame(context.room.code);
    if (!context.connection.result) this.seenMatchId = context.room.match?.id;
    // A challenge has no lobby, however its room was reached.
    if (context.room.challenge && !context.connection.error) this.start ??= 'wanted';
    if (!this.start) return;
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
      return this.renderOutside(failure(this.session.error, () => this.session.run()));
    if (connection?.link.state === 'closed')
      return this.renderOutside(this.renderClosed(connection.error));
    const context = this.context();
    if (!context || this.start)
      return [this.renderOutside(loading(msg('Opening the room…'))), banners(this.controller)];
    setTitle(context.card.modeTitle(context.room.mode));
    if (this.asksName)
      return [
        siteHeader,
        namePrompt(this.code, context.session, () => this.enter()),
        banners(this.controller),
      ];
    return html`<div class="accented-by-game" .style=${accentOf(context.card)}>
      ${this.renderRoom(context)} ${this.showsHostMenu ? hostMenu(context) : nothing}
      ${banners(this.controller)}
    </div>`;
  }

  private renderOutside(content: TemplateResult): TemplateResult {
    const name = msg(str`Room ${this.code}`);
    setTitle(name);
    return html`${siteHeader}${noticePage(name, content)}`;
  }

  private renderRoom(context: RoomContext): unknown {
    const { connection, room, module } = context;
    const { replica, result } = connection;
    const { replayId, showsBoard } = this.interlude;
    if (replayId) {
      return html`<gh-replay
        .matchId=${replayId}
        .room=${{ cast: connection.people.cast, isBigScreen: context.isBigScreen }}
        @close=${() => this.interlude.showReplay(undefined)}
      ></gh-replay>`;
    }
    if (room.cup && !showsBoard) return this.cupScreen?.(context, room.cup);
    if (this.showsLobby(room, result)) {
      const onBoard = room.phase === 'lobby' && module.startsOnBoard?.includes(room.mode);
      if (onBoard) return [roomBar(context), module.play(livePlayContext(context))];
      return room.challenge
        ? [roomBar(context), html`<main>${startAgain(context)}</main>`]
        : [siteHeader, lobby(context)];
    }
    if (replica?.rules === context.rules)
      return [
        roomBar(context),
        keyed(replica.match.matchId, module.play(livePlayContext(context))),
      ];
    // After a restart of the server, a finished room has its result but not its last board.
    return [
      roomBar(context),
      result
        ? html`<main class="page bare-result">${resultPanel(context, result)}</main>`
        : html`<main>${loading()}</main>`,
    ];
  }

  private showsLobby(room: RoomMessage, result: ResultMessage | undefined): boolean {
    if (!result) return room.phase === 'lobby';
    const hasPlayed = result.standings.some(
      ({ player }) => player.id === this.session.value?.player.id,
    );
    // Someone who has only arrived since has come for the next match, not for this one's result.
    const isNewcomer = room.you !== null && !hasPlayed && result.matchId !== this.seenMatchId;
    return result.matchId === this.dismissedMatchId || isNewcomer;
  }

  private isPractice({ match, game }: RoomMessage): boolean {
    if (match) return match.practice === true;
    return this.dailies.value?.find(({ board }) => board.game === game)?.attempt === 'used';
  }

  private withDefaults(settings: RoomContext['next']): RoomContext['next'] {
    const { rules } = findMode(this.modules.get(settings.game)?.modes ?? [], settings);
    return { ...settings, options: { ...rules.optionsSchema.parse(settings.options) } };
  }

  private renderClosed(error: ErrorMessage | undefined): TemplateResult {
    const text = explainRefusal(error ?? { code: 'internal' });
    const home = html`<a class="button" href="./">${msg('Pick a board')}</a>`;
    if (error?.code === 'no_room' || error?.code === 'bad_code') {
      const offers = CARDS.filter((card) => modesFor(card, 'together').length > 0).map(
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
      return html`${notice(msg('There is no such room'), `${text} ${msg('You can open a new one.')}`, home)}
        <ul class="row wrap room-offers">
          ${offers}
        </ul>`;
    }
    if (error?.code === 'player_left')
      return notice(msg('The player has left'), msg('Their game is kept for them.'), home);
    if (error?.code === 'not_member') {
      const signIn = html`<a class="button solid" href=${codePath()}
        >${msg('I have a personal code')}</a
      >`;
      return notice(msg('You cannot join this room'), text, html`${signIn}${home}`);
    }
    if (error && ['removed', 'locked', 'listed_member', 'room_closed'].includes(error.code)) {
      return notice(msg('You cannot join this room'), text, home);
    }
    const retry = error?.code === 'replaced' ? this.connect : () => location.reload();
    return notice(
      msg('This tab has left the room'),
      text,
      html`<button class="button solid" @click=${retry}>${msg('Play here')}</button>${home}`,
    );
  }

  private arrive(session: OpenSession): void {
    this.asksName = needsName(session);
    if (!this.asksName) noteEntered();
    this.connect();
  }

  private enter(): void {
    this.asksName = false;
    noteEntered();
    this.controller.connection?.link.send({ type: 'sit', seated: true });
  }

  private connect(): void {
    if (this.isConnected)
      this.controller.connect(this.code, () => !this.asksName && !isWatchingByChoice());
  }

  private async loadMode(names: Parameters<ConnectionNeeds['loadMode']>[0]): Promise<Mode> {
    if (names.cup) this.cupScreen ??= (await import('./cup/cup-screens.ts')).cupScreen;
    const module = this.modules.get(names.game) ?? (await cardOf(names.game)?.load())?.default;
    if (module) this.modules.set(names.game, module);
    return findMode(module?.modes ?? [], names);
  }

  private context(): RoomContext | undefined {
    const { connection } = this.controller;
    const session = this.session.value;
    if (!connection?.room || !connection.mode || !session) return undefined;
    const { room, mode, replica } = connection;
    const rules = mode.versions.find((version) => version === replica?.rules) ?? mode.rules;
    const [card, module] = [cardOf(room.game), this.modules.get(room.game)];
    if (!card || !module) return undefined;
    const next = this.draft ?? { game: room.game, mode: room.mode, options: { ...room.options } };
    const isBetweenMatches = room.phase === 'lobby' || room.phase === 'finished';
    const context: RoomContext = {
      ...{ connection, session, room, mode, rules, card, module, next },
      isHost: room.hostId === session.player.id,
      isBigScreen: room.you === null && isWatchingByChoice(),
      isPractice: this.isPractice(room),
      chooseNext: (settings) => {
        if (settings.game === card.id) rememberOptions(card, settings.mode, settings.options);
        // A finished match stays on the screen while its player picks another mode for the next.
        const isDraft = room.seats.length === 1 && !this.showsLobby(room, connection.result);
        this.draft = isDraft && room.phase !== 'lobby' ? this.withDefaults(settings) : undefined;
        if (!this.draft) connection.send({ type: 'configure', ...settings });
      },
      playAgain: () =>
        void (room.cup ? connection.send({ type: 'start' }) : this.playAgain(context)),
      showHostMenu: (isShown) => (this.showsHostMenu = isShown),
      showReplay: (matchId) => void this.interlude.showReplay(matchId),
      sit: (seated) => {
        if (connection.send({ type: 'sit', seated }))
          history.replaceState(history.state, '', `r/${room.code}${seated ? '' : '?watch=1'}`);
      },
      showLobby: () => {
        this.dismissedMatchId = connection.result?.matchId;
        this.draft = undefined;
        const [party] = modesFor(card, 'together');
        if (rules.seats.max === 1)
          connection.send({ type: 'configure', game: card.id, mode: party.id });
      },
      leave: () => void leave(connection, isBetweenMatches),
    };
    return context;
  }

  private async playAgain(context: RoomContext): Promise<void> {
    const { card, room, module, connection } = context;
    if (!(await agreesToStartOver(context))) return;
    // A board that waits for its first key was opened by Play, which has asked already.
    const isOnBoard = room.phase === 'lobby' && module.startsOnBoard?.includes(room.mode);
    const isNewGame = room.can.includes('start') && !room.challenge && !isOnBoard;
    const addsGame = isNewGame && room.seats.filter((seat) => seat.connected).length === 1;
    if (addsGame && !(await mayStartAnother())) return;
    if (this.draft) rememberLoneMode(card, this.draft.mode);
    const isOnOwnBoard = room.seats.length === 1 && !this.showsLobby(room, connection.result);
    const alone = isOnOwnBoard ? withoutCompanyOptions(context) : undefined;
    const { mode, options } = alone ?? this.draft ?? {};
    if (connection.send({ type: 'restart', mode, options })) this.draft = undefined;
  }
}

/** A lone player's match is kept for later. Leaving one with company loses it. */
async function leave(connection: RoomConnection, isBetweenMatches: boolean): Promise<void> {
  const match = isBetweenMatches ? undefined : connection.replica?.match;
  const isPlaying = match !== undefined && match.seat !== null;
  const isKept = connection.room?.can.includes('pause') === true && !connection.room.cup;
  if (isPlaying && !isKept && !connection.room?.challenge) {
    const text = msg('If you have not finished, leaving loses the match.');
    if (!(await confirmed(msg('Leave the match?'), text, msg('Leave')))) return;
  }
  if (!isKept) connection.send({ type: 'leave' });
  navigate('./');
}

/** People look at a room without touching it, unless one is alone with a paused or finished match. */
function isWatched(connection: RoomConnection | undefined): boolean {
  if (!connection?.room || connection.link.state === 'closed') return false;
  const { phase, seats, you, match } = connection.room;
  return phase === 'lobby' || you === null || seats.length > 1 || match?.stop === null;
}

/** For a challenge that the server could not start. */
function startAgain({ connection, playAgain }: RoomContext): TemplateResult {
  return notice(
    msg('The challenge did not start'),
    connection.error ? explainRefusal(connection.error) : '',
    html`<button class="button solid" @click=${playAgain}>${msg('Try again')}</button>`,
  );
}
