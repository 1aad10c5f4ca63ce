import '../../ui/action-form.ts';
import './people.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { rename, type OpenSession } from '../../net/session.ts';
import { writePreference } from '../../preferences.ts';
import { avatar } from '../../ui/avatar.ts';
import { playerBadge } from '../../ui/badges.ts';
import { valueIn } from '../../ui/text-field.ts';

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
