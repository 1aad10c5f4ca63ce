import { isMember } from '../../shared/protocol/club-roles.ts';
import '../ui/action-form.ts';
import './clubs.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OwnClub } from '../../shared/protocol/api/clubs.ts';
import { MAX_CLUB_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { clubDoorPath, clubPath, codePath } from '../addresses.ts';
import { explainRefusal } from '../locales/errors.ts';
import { Poller } from '../net/poller.ts';
import { ownClubs, reopenSession, SessionWatcher, type OpenSession } from '../net/session.ts';
import { navigate, setTitle } from '../router.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, notice, noticePage, polledContent, sectionHead } from '../ui/notices.ts';
import { plainField, valueIn } from '../ui/text-field.ts';
import { clubApi } from './club-api.ts';
import { roleName } from './club-context.ts';

async function create(form: HTMLFormElement): Promise<undefined> {
  const { club } = await clubApi.create(valueIn(form, 'club') ?? '');
  await reopenSession();
  navigate(clubPath(club.id));
}

function newClub({ hasAccount }: OpenSession): TemplateResult {
  const form = html`<gh-action-form
    .fields=${plainField(msg('Name of the club'), 'club', '', MAX_CLUB_NAME_LENGTH)}
    .label=${msg('Make the club')}
    .action=${create}
  ></gh-action-form>`;
  const toAccount = html`<p class="muted">${explainRefusal({ code: 'needs_account' })}</p>
    <div><a class="button solid" href="account">${msg('Set password')}</a></div>`;
  return html`<section class="stack">
      ${sectionHead(msg('Make a club'))}
      <p>
        ${msg('For a class, an office or a family: one link that lasts, your own leaderboards, and a season of cups.')}
      </p>
      ${hasAccount ? form : toAccount}
    </section>
    <section class="stack">
      ${sectionHead(msg('Join a club'))}
      <p>${msg('Open the link that its owner gave you.')}</p>
      <div><a class="button" href=${codePath()}>${msg('I have a personal code')}</a></div>
    </section>`;
}

@customElement('gh-clubs')
export class ClubListPage extends LightElement {
  private readonly session = new SessionWatcher(this);
  private readonly clubs = new Poller(this, ownClubs);
  private readonly withdrawing = new AsyncAction(this);

  override render(): TemplateResult {
    const [title, { value: session, error, load }] = [msg('Clubs'), this.session];
    setTitle(title);
    if (!session) return noticePage(title, error ? failure(error, load) : loading());
    if (!session.clubs)
      return noticePage(title, notice(title, explainRefusal({ code: 'clubs_off' })));
    const rows = (clubs: OwnClub[]): TemplateResult =>
      html`<ul class="rows">
        ${clubs.map((club) => this.renderRow(club, session))}
      </ul>`;
    return html`<main class="page narrow club-list">
      <h1>${title}</h1>
      ${session.hasClubs ? polledContent(this.clubs, rows) : nothing}
      ${this.withdrawing.renderError()} ${session.listedIn ? nothing : newClub(session)}
    </main>`;
  }

  private renderRow(club: OwnClub, { player }: OpenSession): TemplateResult {
    const withdraw = (): Promise<void> =>
      this.withdrawing.run(() => clubApi.removeMember(club.id, player.id).then(this.clubs.refresh));
    const name = html`<bdi>${club.name}</bdi>`;
    return html`<li>
      <h2 class="push">
        ${isMember(club.role) ? html`<a href=${clubPath(club.id)}>${name}</a>` : name}
      </h2>
      <span class="tag">${roleName(club.role)}</span>
      ${club.roomCode && html`<a class="button small solid" href=${clubDoorPath(club)}>${msg('Enter the room')}</a>`}
      <button class="button small" ?hidden=${isMember(club.role)} @click=${withdraw}>
        ${msg('Cancel')}
      </button>
    </li>`;
  }
}
