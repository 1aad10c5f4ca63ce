import './join-note.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { RoomContext } from '../room-context.ts';
import { codeCells } from '../../ui/links/qr-code.ts';

/** The way in, small, for a big screen once play has begun. */
export function joinNote({ room, session }: RoomContext): TemplateResult | undefined {
  if (room.locked) return undefined;
  const { host, pathname } = new URL(session.publicUrl ?? document.baseURI);
  const address = `${host}${pathname}`.replace(/\/$/, '');
  return html`<div class="join-note">
    <span class="muted">${msg(str`Join at ${address}`)}</span> ${codeCells(room.code)}
  </div>`;
}
