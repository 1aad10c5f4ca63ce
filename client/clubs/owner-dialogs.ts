import '../ui/action-form.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { ClubMember } from '../../shared/protocol/api/clubs.ts';
import { MAX_CLUB_NAME_LENGTH, MAX_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { reopenSession } from '../net/session.ts';
import { navigate } from '../router.ts';
import { confirmed, showDialog } from '../ui/dialogs.ts';
import { plainField, valueIn } from '../ui/text-field.ts';
import { clubApi } from './club-api.ts';
import type { ClubContext } from './club-context.ts';

/** Something that a dialog offers. With a warning, it asks first. */
interface Measure {
  label: string;
  warning?: string;
  isOffered?: boolean;
  change: () => Promise<unknown>;
}

interface Renaming {
  label: string;
  name: string;
  maxLength: number;
  rename: (name: string) => Promise<unknown>;
}

async function take(
  { act }: ClubContext,
  subject: string,
  { label, warning, change }: Measure,
): Promise<void> {
  if (!warning || (await confirmed(subject, warning, label))) act(change);
}

function offer(
  context: ClubContext,
  subject: string,
  renaming: Renaming | undefined,
  measures: Measure[],
): Promise<string> {
  return showDialog(subject, (dialog) => {
    const nameForm = ({ label, name, maxLength, rename }: Renaming): TemplateResult => {
      const save = async (form: HTMLFormElement): Promise<undefined> => {
        await rename(valueIn(form, 'title') ?? '').then(context.refresh);
        dialog.close();
      };
      return html`<gh-action-form
        .fields=${plainField(label, 'title', name, maxLength)}
        .label=${msg('Rename')}
        .action=${save}
      ></gh-action-form>`;
    };
    const button = (measure: Measure): TemplateResult =>
      html`<button class="button" @click=${() => take(context, subject, measure)}>
        ${measure.label}
      </button>`;
    return html`${renaming ? nameForm(renaming) : nothing}
      <form method="dialog" class="stack">
        ${measures.filter(({ isOffered = true }) => isOffered).map(button)}
        <button class="button quiet">${msg('Close')}</button>
      </form>`;
  });
}

function newCodes({ club, showCodes }: ClubContext, members: ClubMember[]): () => Promise<void> {
  return async () =>
    showCodes(
      (
        await clubApi.replaceCodes(
          club.id,
          members.map(({ player }) => player),
        )
      ).members,
    );
}

async function afterLeaving(): Promise<void> {
  await reopenSession();
  navigate('clubs');
}

export function manageMember(context: ClubContext, member: ClubMember): Promise<string> {
  const [{ id }, { player, role, listed, hasAccount }] = [context.club, member];
  const renaming = {
    ...{ label: msg('Name', { id: 'player-name' }), name: player.name, maxLength: MAX_NAME_LENGTH },
    rename: (name: string) => clubApi.changeMember(id, player.id, { name }),
  };
  return offer(context, player.name, listed ? renaming : undefined, [
    {
      label: msg('Replace the code'),
      warning: msg('The old code stops working, and every device that used it is signed out.'),
      isOffered: listed,
      change: newCodes(context, [member]),
    },
    {
      label: role === 'helper' ? msg('No longer a helper') : msg('Make a helper, who can host'),
      change: () =>
        clubApi.changeMember(id, player.id, { role: role === 'helper' ? 'member' : 'helper' }),
    },
    {
      label: msg('Hand the club on'),
      warning: msg('They become its owner, and you a helper. Only they can undo that.'),
      isOffered: hasAccount,
      change: () => clubApi.changeMember(id, player.id, { role: 'owner' }),
    },
    {
      label: msg('Remove'),
      warning: listed
        ? msg('They are deleted for good, with all their results and saved games.')
        : msg('They leave the club and its tables, and keep their own results.'),
      change: () => clubApi.removeMember(id, player.id),
    },
  ]);
}

export function editClub(context: ClubContext): Promise<string> {
  const { id, name, members } = context.club;
  const listed = members.filter((member) => member.listed);
  const renaming = {
    ...{ label: msg('Name of the club'), name, maxLength: MAX_CLUB_NAME_LENGTH },
    rename: (title: string) => clubApi.change(id, { name: title }),
  };
  return offer(context, name, renaming, [
    {
      label: msg('Replace the link'),
      warning: msg(
        'The old link and its QR code stop working. Members stay, and so do their codes.',
      ),
      change: () => clubApi.change(id, { newLink: true }),
    },
    {
      label: msg('Print new codes for everyone'),
      warning: msg('All the old codes stop working, and every device that used one is signed out.'),
      isOffered: listed.length > 0,
      change: newCodes(context, listed),
    },
    {
      label: msg('Delete the club'),
      warning: msg(
        str`Its seasons are deleted for good. So are its listed members (${listed.length}), with all their results.`,
      ),
      change: () => clubApi.delete(id).then(afterLeaving),
    },
  ]);
}

export function leaveClub(context: ClubContext): Promise<void> {
  const { club, session } = context;
  return take(context, club.name, {
    label: msg('Leave the club'),
    warning: msg('You leave its tables, and keep your own results.'),
    change: () => clubApi.removeMember(club.id, session.player.id).then(afterLeaving),
  });
}
