import '../ui/action-form.ts';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Status } from '../../shared/protocol/api/admin.ts';
import { MAX_CHAT_LENGTH } from '../../shared/protocol/limits.ts';
import { formatMoment, formatNumber } from '../locales/format.ts';
import { Poller } from '../net/poller.ts';
import { SessionWatcher, setNotice } from '../net/session.ts';
import { facts } from '../ui/facts.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, polledContent, sectionHead } from '../ui/notices.ts';
import { plainField, valueIn } from '../ui/text-field.ts';
import { adminApi } from './admin-api.ts';
import { findingsOf, socketsGetThrough, type Finding } from './set-up-check.ts';

function finding({ isFine, text, lines }: Finding): TemplateResult {
  return html`<li class=${isFine ? 'ok' : 'danger'}>
    ${icon(isFine ? 'check' : 'close')}
    <div class="finding">
      <p>${text}</p>
      ${lines && html`<pre translate="no">${lines.join('\n')}</pre>`}
    </div>
  </li>`;
}

function backupFinding({
  state,
  folder,
  lastAt,
  nextAt,
  failure: reason,
}: Status['backups']): Finding {
  if (state === 'postgres')
    return { isFine: true, text: msg('The data is in PostgreSQL. Back it up with pg_dump.') };
  if (state === 'off')
    return {
      isFine: false,
      text: msg('No backups are made. Set:'),
      lines: [`BACKUP_DIR=${folder}`],
    };
  const [last, next] = [lastAt, nextAt].map((at) => (at ? formatMoment(at) : msg('none')));
  const times = msg(str`Last backup: ${last}. Next: ${next}.`);
  if (reason === null) return { isFine: true, text: times };
  return { isFine: false, text: `${times} ${msg('The latest attempt failed:')}`, lines: [reason] };
}

function figures(status: Status): TemplateResult {
  const megabytes = formatNumber(Math.round(status.databaseBytes / 100_000) / 10);
  return html`${facts([
      [msg('Players in rooms'), formatNumber(status.players)],
      [msg('Rooms'), formatNumber(status.rooms)],
      [msg('Ticks late by'), `${formatNumber(Math.round(status.latenessMs))} ms`],
      [msg('Database'), `${megabytes} MB`],
      [msg('Version'), status.version],
    ])}
    <div ?hidden=${status.reports === 0}>
      <a class="button solid" href="admin/reports"
        >${msg(str`Reports waiting: ${status.reports}`)}</a
      >
    </div>
    <ul class="rows">
      ${finding(backupFinding(status.backups))}
    </ul>`;
}

async function post(form: HTMLFormElement): Promise<undefined> {
  const [text, minutes] = [valueIn(form, 'notice') ?? '', new FormData(form).get('minutes')];
  await adminApi.setNotice(text, Number(minutes));
  await setNotice(text);
  form.reset();
}

async function takeDown(): Promise<undefined> {
  await adminApi.setNotice(null);
  await setNotice(null);
}

@customElement('gh-admin-overview')
export class Overview extends LightElement {
  private readonly session = new SessionWatcher(this);
  private readonly status = new Poller(this, adminApi.status);
  private readonly check = new Task(
    this,
    async () =>
      findingsOf(await adminApi.arrival(), new URL(document.baseURI), await socketsGetThrough()),
    // Its findings are in the page's language.
    () => [msg('Set-up check')],
  );

  override render(): TemplateResult {
    const checkAgain = (): Promise<void> => this.check.run();
    return html`${polledContent(this.status, figures)}
      <section class="stack">
        ${sectionHead(msg('Notice to everyone'))} ${this.renderNotice()}
      </section>
      <section>
        ${sectionHead(msg('Set-up check'), html`<button class="button small" @click=${checkAgain}>${msg('Check again')}</button>`)}
        ${this.check.render({
          pending: () => loading(),
          error: (error) => failure(error, checkAgain),
          complete: (findings) =>
            html`<ul class="rows">
              ${findings.map(finding)}
            </ul>`,
        })}
      </section>`;
  }

  private renderNotice(): TemplateResult {
    const fields = html`${plainField(msg('Such as “Restarting at five”'), 'notice', '', MAX_CHAT_LENGTH)}
      <select class="field" name="minutes" aria-label=${msg('How long it shows')}>
        <option value="60">${msg('For an hour')}</option>
        <option value="1440">${msg('For a day')}</option>
        <option value="10080">${msg('For a week')}</option>
      </select>`;
    return html`<gh-action-form
        .fields=${fields}
        .label=${msg('Post')}
        .action=${post}
      ></gh-action-form>
      ${this.session.value?.notice ? html`<gh-action-form .label=${msg('Take the notice down')} .action=${takeDown}></gh-action-form>` : nothing}`;
  }
}
