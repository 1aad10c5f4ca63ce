import { isMember, isStaff } from '../../shared/protocol/club-roles.ts';
import './clubs.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Club } from '../../shared/protocol/api/clubs.ts';
import { clubDoorPath, dailyPath, hallPath } from '../addresses.ts';
import { cupPresets } from '../games/cup-presets.ts';
import { explain } from '../locales/errors.ts';
import { Poller } from '../net/poller.ts';
import { openSession, SessionWatcher } from '../net/session.ts';
import { navigate, setTitle } from '../router.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { showDialog, tell } from '../ui/dialogs.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { addressForm } from '../ui/links/address-form.ts';
import { LinkCopier } from '../ui/links/link-copier.ts';
import { publicLink, qrCode } from '../ui/links/qr-code.ts';
import { loading, noticePage, staleNote } from '../ui/notices.ts';
import { clubApi } from './club-api.ts';
import { roleName, type ClubContext } from './club-context.ts';
import { clubFailure } from './club-failure.ts';
import { keepSlips, slipsOf } from './code-sheet.ts';
import { roster } from './roster.ts';
import { seasonSection } from './season-table.ts';

@customElement('gh-club')
export class ClubPage extends LightElement {
  @property() clubId = '';
  @property({ attribute: false }) query = new URLSearchParams();

  private readonly session = new SessionWatcher(this);
  private readonly copier = new LinkCopier(this);
  private readonly opening = new AsyncAction(this);
  private readonly shown = new Poller(
    this,
    async () => {
      await openSession();
      const number = Number(this.query.get('season')) || undefined;
      const [{ club }, season] = await Promise.all([
        clubApi.get(this.clubId),
        clubApi.season(this.clubId, number),
      ]);
      return { club, season };
    },
    () => this.query.toString(),
  );

  override render(): TemplateResult {
    const [{ value, error, refresh }, session] = [this.shown, this.session.value];
    setTitle(value?.club.name ?? msg('Clubs'));
    if (error) return clubFailure(error, refresh);
    if (!value || !session) return noticePage(msg('Clubs'), loading());
    const context: ClubContext = {
      ...{ ...value, session, refresh },
      isOwner: value.club.role === 'owner',
      act: (change) =>
        void change().then(refresh, (cause: unknown) =>
          tell(msg('Nothing was changed'), explain(cause)),
        ),
      showCodes: (slips) => {
        keepSlips(this.clubId, slips);
        this.requestUpdate();
      },
    };
    const slips = context.isOwner ? slipsOf(this.clubId) : [];
    if (slips.length > 0)
      return html`<gh-code-sheet .context=${context} .slips=${slips}></gh-code-sheet>`;
    return html`<main class="page club">
      ${this.renderHead(context)} ${this.opening.renderError()} ${staleNote(this.shown)}
      <div class="with-aside">
        <div class="stack">
          ${seasonSection(context)}
          <div class="row wrap">
            <a class="button" href=${hallPath(value.club.id)}>${msg('The club’s leaderboards')}</a>
            <a class="button" href=${dailyPath({ club: value.club.id })}
              >${msg('The club’s dailies')}</a
            >
          </div>
        </div>
        ${roster(context)}
      </div>
    </main>`;
  }

  private renderHead({ club, session }: ClubContext): TemplateResult {
    const count = club.members.filter(({ role }) => isMember(role)).length;
    const link = publicLink(`c/${club.link}`, session.publicUrl);
    const showQr = (): Promise<string> =>
      showDialog(
        club.name,
        () =>
          html`${qrCode(link)}
            <form method="dialog" class="row even">
              <button class="button">${msg('Close')}</button>
            </form>`,
      );
    return html`<div class="row wrap club-head">
        <div class="push">
          <h1><bdi>${club.name}</bdi></h1>
          <p class="muted">
            ${count === 1 ? msg('1 member') : msg(str`${count} members`)} · ${roleName(club.role)}
          </p>
        </div>
        <div class="club-link">
          <p class="caption" role="status">
            ${this.copier.advice ?? msg('The link that lasts, the same every week')}
          </p>
          <div class="row">
            ${this.copier.renderField(msg('The club’s link'), link)} ${this.copier.renderButton()}
            <button class="button square" aria-label=${msg('Show the QR code')} @click=${showQr}>
              ${icon('dots')}
            </button>
          </div>
        </div>
        ${this.renderDoor(club)}
      </div>
      ${session.asksAddress && !session.publicUrl ? addressForm() : nothing}`;
  }

  private renderDoor(club: Club): TemplateResult {
    if (club.roomCode)
      return html`<a class="button solid large" href=${clubDoorPath(club)}
        >${icon('play')} ${msg('Enter the room')}</a
      >`;
    if (!isStaff(club.role))
      return html`<p class="muted" role="status">${msg('The room is not open yet.')}</p>`;
    const open = async (): Promise<void> => {
      const { code } = await clubApi.openRoom(club.id, { rounds: cupPresets()[0].rounds });
      navigate(`r/${code}`);
    };
    return html`<button
      class="button solid large"
      ?disabled=${this.opening.isBusy}
      @click=${() => this.opening.run(open)}
    >
      ${icon('play')} ${msg('Open the room')}
    </button>`;
  }
}
