import '../../ui/action-form.ts';
import './people.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { RoomMessage } from '../../../shared/protocol/server-messages.ts';
import { isWatchingByChoice } from '../../net/browser-socket.ts';
import { rename, type OpenSession } from '../../net/session.ts';
import { readPreference, writePreference } from '../../preferences.ts';
import { isEntryPage } from '../../router.ts';
import { avatar } from '../../ui/avatar.ts';
import { playerBadge } from '../../ui/badges.ts';
import { valueIn } from '../../ui/text-field.ts';

const GENERATED_NAME = /^[a-z]+-[a-z]+$/;

interface Arrival {
  /** By typing the room's code. */
  isInvited?: boolean;
  hasEntered?: boolean;
}

const arrival = (): Arrival => (history.state as Arrival | null) ?? {};

/** Someone who comes by a link or a code, and has never chosen or accepted a name. */
export function needsName({ player, hasAccount, listedIn }: OpenSession): boolean {
  const { isInvited = isEntryPage(), hasEntered } = arrival();
  const isNamed = readPreference('named') === player.id || !GENERATED_NAME.test(player.name);
  return isInvited && !hasEntered && !isWatchingByChoice() && !hasAccount && !listedIn && !isNamed;
}

/** A room that is theirs already, or that would not show the name, does not ask for one. */
export function waivesName(room: RoomMessage, { player }: OpenSession): boolean {
  const isKnown =
    room.hostId === player.id || room.seats.some((seat) => seat.player.id === player.id);
  return isKnown || room.generatedNames;
}

/** So that a reload goes straight back to the seat. */
export function noteEntered(): void {
  history.replaceState({ ...arrival(), hasEntered: true }, '');
}

function selectAll(field: Element | undefined): void {
  if (!(field instanceof HTMLInputElement)) return;
  field.addEventListener('focus', () => field.select());
  // A phone's keyboard would cover the button, which is all that most people need.
  if (matchMedia('(pointer: fine)').matches) requestAnimationFrame(() => field.focus());
}

export function namePrompt(
  code: string,
  { player }: OpenSession,
  enter: () => void,
): TemplateResult {
  const accept = async (form: HTMLFormElement): Promise<undefined> => {
    const name = valueIn(form, 'nickname')?.trim();
    if (name && name !== player.name) await rename(name);
    writePreference('named', player.id);
    enter();
  };
  const field = html`<label class="text-field">
    <span class="muted">${msg('The others will see it, and so will the leaderboards.')}</span>
    <input
      class="field"
      dir="auto"
      name="nickname"
      autocomplete="off"
      aria-label=${msg('Your name')}
      .value=${player.name}
      ${ref(selectAll)}
    />
  </label>`;
  return html`<main class="page name-prompt">
    <h1 class="row">${avatar(playerBadge(player))} ${msg('What is your name?')}</h1>
    <gh-action-form
      .fields=${field}
      .label=${msg(str`Join room ${code}`)}
      .action=${accept}
    ></gh-action-form>
  </main>`;
}
