import '../ui/site-header.ts';
import '../home/home-page.ts';
import { msg } from '@lit/localize';
import { Task, TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PageSection } from '../../shared/protocol/pages.ts';
import { parseRoomCode } from '../../shared/protocol/room-code.ts';
import type { GameCard, GamePage } from '../games/card.ts';
import { cardOf } from '../games/registry.ts';
import { followSession } from '../net/session.ts';
import {
  currentPage,
  currentPath,
  currentQuery,
  followLink,
  pageStart,
  setTitle,
} from '../router.ts';
import { rememberScrolling } from '../scroll-memory.ts';
import { SITE_NAME } from '../site-name.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, notice, noticePage } from '../ui/notices.ts';

interface Route {
  load?(): Promise<unknown>;
  render(parameter: string | undefined, query: URLSearchParams): unknown;
  /** The page draws its own header, because a board in play has another. */
  hasOwnHeader?: boolean;
}

/** By the first part of the path. The second part is the page's parameter. */
const ROUTES: Record<PageSection, Route> = {
  '': { render: () => html`<gh-home></gh-home>` },
  r: {
    load: () => import('../room/room-page.ts'),
    render: (code = '') =>
      keyed(code, html`<gh-room .code=${parseRoomCode(code) ?? code}></gh-room>`),
    hasOwnHeader: true,
  },
  leaderboards: {
    load: () =>
      Promise.all([
        import('../leaderboards/hall-page.ts'),
        import('../leaderboards/leaderboards-page.ts'),
      ]),
    render: (id, query) =>
      id
        ? html`<gh-leaderboards .leaderboardId=${id} .query=${query}></gh-leaderboards>`
        : html`<gh-hall .query=${query}></gh-hall>`,
  },
  replays: {
    load: () =>
      Promise.all([import('../replay/stored-replay.ts'), import('../replay/replay-list-page.ts')]),
    render: (id) =>
      id
        ? keyed(id, html`<gh-replay .matchId=${id}></gh-replay>`)
        : html`<gh-replays></gh-replays>`,
    hasOwnHeader: true,
  },
  cups: {
    load: () => import('../cups/cup-page.ts'),
    render: (id = '') => keyed(id, html`<gh-cup .cupId=${id}></gh-cup>`),
  },
  clubs: {
    load: () =>
      Promise.all([import('../clubs/club-list-page.ts'), import('../clubs/club-page.ts')]),
    render: (id, query) =>
      id
        ? keyed(id, html`<gh-club .clubId=${id} .query=${query}></gh-club>`)
        : html`<gh-clubs></gh-clubs>`,
  },
  c: {
    load: () => import('../clubs/link-page.ts'),
    render: (link = '') => keyed(link, html`<gh-club-link .link=${link}></gh-club-link>`),
  },
  code: {
    load: () => import('../account/code-page.ts'),
    render: () => keyed(location.hash, html`<gh-code-page></gh-code-page>`),
  },
  challenge: {
    load: () => import('../replay/challenge-page.ts'),
    render: (run = '') => keyed(run, html`<gh-challenge .run=${run}></gh-challenge>`),
  },
  daily: {
    load: () => import('../daily/daily-page.ts'),
    render: (_, query) => html`<gh-daily .query=${query}></gh-daily>`,
  },
  players: {
    load: () => import('../account/profile-page.ts'),
    render: (id) => keyed(id, html`<gh-profile .playerId=${id ?? ''}></gh-profile>`),
  },
  account: {
    load: () => import('../account/account-page.ts'),
    render: () => html`<gh-account></gh-account>`,
  },
  reset: {
    load: () => import('../account/reset-page.ts'),
    render: () => keyed(location.hash, html`<gh-reset-page></gh-reset-page>`),
  },
  'sign-on': {
    load: () => import('../account/sign-on-page.ts'),
    render: () => html`<gh-sign-on-page></gh-sign-on-page>`,
  },
  admin: {
    load: () => import('../admin/admin-page.ts'),
    render: (tab = '') => html`<gh-admin .tab=${tab} .hash=${location.hash}></gh-admin>`,
  },
  help: {
    load: () => import('../help/help-page.ts'),
    render: (game) => html`<gh-help .game=${game}></gh-help>`,
  },
  about: { load: () => import('../help/about-page.ts'), render: () => html`<gh-about></gh-about>` },
};

const isSection = (part: string): part is PageSection => Object.hasOwn(ROUTES, part);

function gamePageAt([game, path]: string[]): { card: GameCard; page: GamePage } | undefined {
  const card = cardOf(game);
  const page = card?.pages?.().find((candidate) => candidate.path === path);
  return card && page && { card, page };
}

const GAME_PAGE: Route = {
  load: () => import('./game-page.ts'),
  render() {
    const found = gamePageAt(currentPath());
    return found && html`<gh-game-page .card=${found.card} .page=${found.page}></gh-game-page>`;
  },
};

const NOT_FOUND: Route = {
  render() {
    const title = msg('There is no such page');
    const home = html`<a class="button solid" href="./">${msg('Pick a board')}</a>`;
    setTitle(title);
    return noticePage(SITE_NAME, notice(title, msg('The address may be mistyped.'), home));
  },
};

@customElement('gh-app')
export class AppElement extends LightElement {
  @state() private path = currentPath();
  private page = currentPage();

  private readonly code = new Task(
    this,
    ([route]) => route.load?.(),
    () => [this.route] as const,
  );

  constructor() {
    super();
    this.addEventListener('click', followLink);
    window.addEventListener('popstate', () => {
      const isNewPage = currentPage() !== this.page;
      [this.path, this.page] = [currentPath(), currentPage()];
      // Only after the update: an open dialog, which closes meanwhile, would keep the focus.
      if (isNewPage) void this.updateComplete.then(() => pageStart.focus({ preventScroll: true }));
    });
    rememberScrolling();
    followSession();
  }

  private get route(): Route {
    const section = this.path.at(0) ?? '';
    if (isSection(section)) return ROUTES[section];
    return gamePageAt(this.path) ? GAME_PAGE : NOT_FOUND;
  }

  override render(): TemplateResult {
    const { route, path } = this;
    const page = this.code.render({
      pending: () => noticePage(SITE_NAME, loading()),
      // A page's code also fails to load after an upgrade, which only a reload mends.
      error: (error) =>
        noticePage(
          SITE_NAME,
          failure(error, () => location.reload()),
        ),
      complete: () => route.render(path.at(1), currentQuery()),
    });
    return html`<gh-site-header
        ?hidden=${route.hasOwnHeader && this.code.status === TaskStatus.COMPLETE}
        .section=${path.at(0) ?? ''}
      ></gh-site-header>
      ${pageStart} ${page}`;
  }
}
