import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Invitation } from '../../shared/protocol/api/clubs.ts';
import { isMember } from '../../shared/protocol/club-roles.ts';
import { askForName } from '../account/name-form.ts';
import { clubDoorPath, codePath } from '../addresses.ts';
import { explainRefusal } from '../locales/errors.ts';
import { Poller } from '../net/poller.ts';
import { openSession, reopenSession, SessionWatcher, type OpenSession } from '../net/session.ts';
import { redirect, setTitle } from '../router.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { avatar } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';
import { LightElement } from '../ui/light-element.ts';
import { loading, noticePage } from '../ui/notices.ts';
import { clubApi } from './club-api.ts';
import { clubFailure } from './club-failure.ts';

/** A club's permanent link. It leads a member straight on, and offers anyone else the way in. */
@customElement('gh-club-link')
export class ClubLinkPage extends LightElement {
  @property() link = '';
  private readonly session = new SessionWatcher(this);
  private readonly joining = new AsyncAction(this);
  private readonly invitation = new Poller(this, async () => {
    await openSession();
    return (await clubApi.invitation(this.link)).club;
  });

  protected override updated(): void {
    const club = this.invitation.value;
    if (this.isConnected && club && isMember(club.role ?? undefined)) redirect(clubDoorPath(club));
  }

  override render(): TemplateResult {
    const [{ value: club, error, refresh }, session] = [this.invitation, this.session.value];
    setTitle(club?.name ?? msg('Clubs'));
    if (error) return clubFailure(error, refresh);
    if (!club || !session || isMember(club.role ?? undefined))
      return noticePage(msg('Clubs'), loading());
    return html`<main class="notice">
      <h1><bdi>${club.name}</bdi></h1>
      ${this.renderWayIn(club, session)} ${this.joining.renderError()}
      <a class="button" href=${codePath()} ?hidden=${club.joining === 'open'}
        >${msg('I have a personal code')}</a
      >
    </main>`;
  }

  private renderWayIn(
    { role, joining }: Invitation,
    { player, listedIn }: OpenSession,
  ): TemplateResult {
    if (role)
      return html`<p role="status">
        ${msg('You have asked to join. This page goes on by itself once the owner approves.')}
      </p>`;
    if (listedIn) return html`<p>${explainRefusal({ code: 'listed_member' })}</p>`;
    if (joining === 'closed') return html`<p>${explainRefusal({ code: 'club_closed' })}</p>`;
    const join = (): Promise<void> =>
      this.joining.run(() =>
        clubApi.join(this.link).then(reopenSession).then(this.invitation.refresh),
      );
    return html`<p class="row">
        ${avatar(playerBadge(player))} <bdi class="name">${player.name}</bdi>
        <button class="button small" @click=${askForName}>${msg('Rename')}</button>
      </p>
      <button class="button solid large" ?disabled=${this.joining.isBusy} @click=${join}>
        ${joining === 'open' ? msg('Join the club') : msg('Ask to join')}
      </button>`;
  }
}
