import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { explainRefusal } from '../locales/errors.ts';
import type { RoomController } from '../net/room-controller.ts';

/** It shows for a few seconds, and again for each new cause. */
function passing(cause: object, text: string): unknown {
  return keyed(cause, html`<p class="passing">${text}</p>`);
}

/** What is wrong with the connection, and what the room has not done. */
export function banners({ connection, probe }: RoomController): TemplateResult {
  const error = connection?.error;
  // A lobby has the site's header, which shows it for as long as it lasts.
  const [notice, room] = [connection?.notice, connection?.room];
  const isNews = room?.phase !== 'lobby' && notice?.matchId === room?.match?.id;
  const undelivered = connection?.commands.undelivered;
  const loss = undelivered?.isCertain
    ? msg('That was not sent. Try again once you are connected.')
    : msg('The connection dropped, and your last action may not have arrived.');
  const waiting = probe.isBlocked
    ? msg('The server answers, but a proxy or firewall on the way is blocking WebSockets.')
    : msg('Reconnecting…');
  return html`<div class="banners" role="status">
    ${connection?.link.state === 'reconnecting' ? html`<p>${waiting}</p>` : nothing}
    ${notice?.text && isNews ? passing(notice, notice.text) : nothing}
    ${undelivered && passing(undelivered, loss)} ${error && passing(error, explainRefusal(error))}
  </div>`;
}
