import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { ActionRow } from '../../shared/protocol/api/admin.ts';
import { formatMoment } from '../locales/format.ts';
import { adminApi } from './admin-api.ts';
import { adminList } from './admin-list.ts';

const TEXTS: Record<ActionRow['action'], (name: string, detail: string) => string> = {
  grant: (name) => msg(str`Made ${name} an admin`),
  revoke: (name) => msg(str`Took the admin’s rights from ${name}`),
  rename: (name) => msg(str`Renamed the player who is now ${name}`),
  ban: (name) => msg(str`Banned ${name}`),
  unban: (name) => msg(str`Lifted the ban on ${name}`),
  'remove-result': (name, matchId) => msg(str`Removed the result of ${name} in match ${matchId}`),
  'reset-password': (name) => msg(str`Gave ${name} a way to a new password`),
  'watch-room': (_, code) => msg(str`Watched room ${code}`),
  'close-room': (_, code) => msg(str`Closed room ${code}`),
  'delete-club': (_, club) => msg(str`Deleted the club ${club}`),
  notice: (_, text) => (text ? msg(str`Posted the notice “${text}”`) : msg('Took the notice down')),
  'close-report': (name) => msg(str`Closed a report about ${name}`),
};

export function actionsTab(): TemplateResult {
  return adminList({
    load: adminApi.actions,
    keyOf: (_, index) => index,
    empty: msg('Nothing has been done yet.'),
    row: ({ at, admin, action, player, detail }) =>
      html`<li>
        <div>
          <p>${TEXTS[action](player?.name ?? '', detail ?? '')}</p>
          <p class="caption">
            <bdi>${admin?.name ?? msg('Command line')}</bdi> · ${formatMoment(at)}
          </p>
        </div>
      </li>`,
  });
}
