import { NO_NAME } from '../../shared/match/players.ts';
import './action-form.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Player } from '../../shared/match/log.ts';
import type { NewReport } from '../../shared/protocol/api/admin.ts';
import { api } from '../net/api.ts';
import { SessionWatcher, type OpenSession } from '../net/session.ts';
import { cancelButton, showDialog, tell } from './dialogs.ts';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';

const LABELS: Record<NewReport['kind'], (name: string) => string> = {
  name: (name) => msg(str`Report the name ${name}`),
  chat: (name) => msg(str`Report this line by ${name}`),
  run: (name) => msg(str`Report this run by ${name}`),
};

/** Not if nobody would read it, and not the server's own bots. */
export function mayReport(session: OpenSession, { id, name, strength }: Player): boolean {
  return session.takesReports && id !== session.player.id && !strength && name !== NO_NAME;
}

export async function askToReport(report: NewReport, { name }: Player): Promise<void> {
  const answer = await showDialog(LABELS[report.kind](name), (dialog) => {
    const send = async (): Promise<undefined> => {
      await api.report(report);
      dialog.close('sent');
    };
    return html`<p class="muted">
        ${msg('This server’s admins will see it, and that it came from you. The other player is not told.')}
      </p>
      <gh-action-form
        .label=${msg('Report')}
        .action=${send}
        .otherButton=${cancelButton(dialog)}
      ></gh-action-form>`;
  });
  if (answer === 'sent') await tell(msg('Reported'), msg('It now waits for an admin.'));
}

@customElement('gh-report-button')
export class ReportButton extends LightElement {
  @property({ attribute: false }) report!: NewReport;
  @property({ attribute: false }) player!: Player;
  private readonly session = new SessionWatcher(this);

  override render(): TemplateResult | typeof nothing {
    const { report, player, session } = this;
    if (!session.value || !mayReport(session.value, player)) return nothing;
    const [label, isBare] = [LABELS[report.kind](player.name), report.kind === 'chat'];
    return html`<button
      class="button quiet small ${isBare ? 'square' : ''}"
      aria-label=${label}
      title=${label}
      @click=${() => askToReport(report, player)}
    >
      ${icon('flag')}${isBare ? nothing : msg('Report')}
    </button>`;
  }
}
