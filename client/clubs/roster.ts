import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { ClubMember } from '../../shared/protocol/api/clubs.ts';
import { checkbox } from '../games/option-pickers.ts';
import { avatar, playerName } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';
import { icon } from '../ui/icons.ts';
import { sectionHead } from '../ui/notices.ts';
import { clubApi } from './club-api.ts';
import { roleName, type ClubContext } from './club-context.ts';
import { editClub, leaveClub, manageMember } from './owner-dialogs.ts';

export function roster(context: ClubContext): TemplateResult {
  const { club, session, isOwner } = context;
  return html`<section class="card stack roster">
    ${sectionHead(msg('Members'))} ${isOwner ? ownerTools(context) : nothing}
    <ul class="rows tight">
      ${club.members.map((member) => row(context, member))}
    </ul>
    <button
      class="button small"
      ?hidden=${isOwner || session.listedIn !== null}
      @click=${() => leaveClub(context)}
    >
      ${msg('Leave the club')}
    </button>
  </section>`;
}

function ownerTools(context: ClubContext): TemplateResult {
  const { club, act } = context;
  const hasListed = club.members.some(({ listed }) => listed);
  const label = hasListed
    ? msg('Anyone with the link can ask to join')
    : msg('Anyone with the link can join');
  const paste = (): void =>
    act(async () => (await import('./paste-dialog.ts')).pasteNames(context));
  return html`${checkbox(label, club.joining !== 'closed', (open) => act(() => clubApi.change(club.id, { open })))}
    <div class="row even">
      <button class="button small" @click=${paste}>${msg('Add a list of names')}</button>
      <button class="button small" @click=${() => editClub(context)}>
        ${msg('Club settings')}
      </button>
    </div>`;
}

function row(context: ClubContext, member: ClubMember): TemplateResult {
  const { club, session, isOwner, act } = context;
  const { player, role, listed } = member;
  const button = (
    name: 'check' | 'close' | 'more',
    label: string,
    press: () => unknown,
  ): TemplateResult =>
    html`<button
      class="button quiet small square"
      aria-label=${label}
      title=${label}
      @click=${press}
    >
      ${icon(name)}
    </button>`;
  const buttons =
    role === 'applicant'
      ? [
          button('check', msg(str`Approve ${player.name}`), () =>
            act(() => clubApi.changeMember(club.id, player.id, { role: 'member' })),
          ),
          button('close', msg(str`Turn ${player.name} away`), () =>
            act(() => clubApi.removeMember(club.id, player.id)),
          ),
        ]
      : button('more', msg(str`Manage ${player.name}`), () => manageMember(context, member));
  const tag = role === 'applicant' ? msg('Asks to join') : role === 'member' ? '' : roleName(role);
  return html`<li>
    ${avatar(playerBadge(player))}
    <span class="row wrap push member">
      ${playerName(player, player.id === session.player.id)}
      ${tag && html`<span class="tag">${tag}</span>`}
    </span>
    <span class="caption" ?hidden=${!isOwner || !listed}>${msg('Has a code')}</span>
    ${isOwner && role !== 'owner' ? buttons : nothing}
  </li>`;
}
