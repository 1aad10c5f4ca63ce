import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { PolicyChange } from '../../shared/protocol/client-messages.ts';
import { checkbox } from '../games/option-pickers.ts';
import type { RoomContext } from './room-context.ts';

/** Who can find the room, come in, talk and choose a name. The host has these in the lobby and in a match. */
export function policySwitches({ room, session, connection }: RoomContext): TemplateResult {
  const change = (policy: PolicyChange): boolean => connection.send({ type: 'policy', ...policy });
  return html`
    ${session.publicRooms && !room.clubId ? checkbox(msg('List on the home page'), room.listed, (listed) => change({ listed })) : nothing}
    ${checkbox(msg('Lock'), room.locked, (locked) => change({ locked }))}
    ${session.chat ? checkbox(msg('Allow chat'), room.chat, (chat) => change({ chat })) : nothing}
    ${checkbox(msg('Generated names only'), room.generatedNames, (generatedNames) => change({ generatedNames }))}
  `;
}
