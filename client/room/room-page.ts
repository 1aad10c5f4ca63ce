import { closedNotice } from './closed-notice.ts';
import './room-page.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { findMode, type PlayMode } from '../../shared/match/mode.ts';
import type { ResultMessage, RoomMessage } from '../../shared/protocol/server-messages.ts';
import { accentOf, modesFor, type GameModule } from '../games/card.ts';
import { rememberOptions } from '../games/options.ts';
import { cardOf } from '../games/registry.ts';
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
import { Interlude } from './interlude.ts';
import { livePlayContext } from './match/live-play.ts';
import { agreesToStartOver, withoutCompanyOptions } from './match/start-over.ts';
import { company, cups, results } from './parts.ts';
import { needsName, noteEntered, waivesName } from './people/arrival.ts';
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
  /** That is enough to ask for a name, while the game's code still loads. */
  @state() private hasFoundRoom = false;

  /** The latest match that this page has shown under way. */
  private seenMatchId: string | undefined;

  private readonly modules = new Map<string, GameModule>();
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
      return this.renderOutside(closedNotice(connection.error, () => this.connect()));
    if (this.asksName && this.hasFoundRoom && this.session.value)
      return this.renderNamePrompt(this.session.value);
    const context = this.context();
    if (!context || this.start)
      return [this.renderOutside(loading(msg('Opening the room…'))), banners(this.controller)];
    setTitle(context.card.modeTitle(context.room.mode));
    return html`<div class="accented-by-game" .style=${accentOf(context.card)}>
      ${this.renderRoom(context)}
      ${this.showsHostMenu ? company.render(({ hostMenu }) => hostMenu(context)) : nothing}
      ${banners(this.controller)}
    </div>`;
  }

  private renderNamePrompt(session: OpenSession): unknown {
    setTitle(msg(str`Room ${this.code}`));
    const prompt = company.render(({ namePrompt }) =>
      namePrompt(this.code, session, () => this.enter()),
    );
    return [siteHeader, prompt, banners(this.controller)];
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
    const { cup } = room;
    if (cup && !showsBoard) return cups.render(({ cupScreen }) => cupScreen(context, cup));
    if (this.showsLobby(room, result)) {
      const onBoard = room.phase === 'lobby' && module.startsOnBoard?.includes(room.mode);
      if (onBoard) return [roomBar(context), module.play(livePlayContext(context))];
      return room.challenge
        ? [roomBar(context), html`<main>${startAgain(context)}</main>`]
        : [
            siteHeader,
            company.render(({ lobby }) => lobby(context), html`<main>${loading()}</main>`),
          ];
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
        ? html`<main class="page bare-result">
            ${results.render(({ resultPanel }) => resultPanel(context, result))}
          </main>`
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

  /** So that the pickers show the default of an option that the player has not chosen. */
  private async fillInDraft(module: GameModule): Promise<void> {
    const { MODES } = await module.withSchemas();
    if (!this.draft) return;
    const options = findMode(MODES, this.draft).rules.optionsSchema.parse(this.draft.options);
    this.draft = { ...this.draft, options: { ...options } };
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

  private async prepareFor(room: RoomMessage): Promise<void> {
    const session = this.session.value;
    if (this.asksName && session && waivesName(room, session)) this.enter();
    this.hasFoundRoom = true;
    if (room.cup) await cups.load();
    // With the result, not after it, so that it takes the focus as it appears.
    if (room.phase === 'finished') await results.load();
  }

  private async loadMode(names: Parameters<ConnectionNeeds['loadMode']>[0]): Promise<PlayMode> {
    if ('seats' in names) await this.prepareFor(names);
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
        this.draft = isDraft && room.phase !== 'lobby' ? settings : undefined;
        if (this.draft) void this.fillInDraft(module);
        else connection.send({ type: 'configure', ...settings });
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
