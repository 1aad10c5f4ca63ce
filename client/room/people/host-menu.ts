import '../../ui/modal-dialog.ts';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { cupHostButtons } from '../cup/host-buttons.ts';
import { endButton, mayEndMatch } from '../host-controls.ts';
import { peopleList } from './people-list.ts';
import { policySwitches } from '../policy-switches.ts';
import type { RoomContext } from '../room-context.ts';

/** It belongs to the page, so that it stays open while a cup goes from screen to screen under it. */
export function hostMenu(context: RoomContext): TemplateResult {
  const { room, showHostMenu } = context;
  return html`<gh-modal-dialog
    .heading=${msg(str`Room ${room.code}`)}
    .onClose=${() => showHostMenu(false)}
    .content=${html`<div ?hidden=${!room.can.includes('policy')}>${policySwitches(context)}</div>
      <form method="dialog" class="stack" ?hidden=${!mayEndMatch(context)}>
        ${endButton(context)}
      </form>
      ${cupHostButtons(context)} ${peopleList(context)}`}
  ></gh-modal-dialog>`;
}
