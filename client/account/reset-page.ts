import '../ui/action-form.ts';
import './account-page.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Player } from '../../shared/match/log.ts';
import { api } from '../net/api.ts';
import { openSession, reopenSession } from '../net/session.ts';
import { redirect, setTitle } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading } from '../ui/notices.ts';
import { ownerField, valueIn } from '../ui/text-field.ts';
import { mayLeaveBehind, newPasswordField } from './account-forms.ts';

/** Where an admin's reset link leads. */
@customElement('gh-reset-page')
export class ResetPage extends LightElement {
  private readonly secret = location.hash.slice(1);
  private readonly owner = new Task(
    this,
    () => api.resetPassword(this.secret),
    () => [],
  );

  override render(): TemplateResult {
    setTitle(msg('Choose a new password'));
    return html`<main class="page narrow account">
      <h1>${msg('Choose a new password')}</h1>
      ${this.owner.render({
        pending: () => loading(),
        error: (error) => failure(error, () => this.owner.run()),
        complete: ({ player }) => this.renderForm(player),
      })}
    </main>`;
  }

  private renderForm({ id, name }: Player): TemplateResult {
    const reset = async (form: HTMLFormElement): Promise<undefined> => {
      const session = await openSession();
      if (session.player.id !== id && !(await mayLeaveBehind(session))) return;
      await api.resetPassword(this.secret, valueIn(form, 'new-password') ?? '');
      await reopenSession();
      redirect('./');
    };
    return html`<p>${msg(str`This signs you in as ${name}, and signs your other devices out.`)}</p>
      <gh-action-form
        .fields=${[ownerField(name), newPasswordField()]}
        .label=${msg('Set password')}
        .action=${reset}
      ></gh-action-form>`;
  }
}
