import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { readPreference, writePreference } from '../../preferences.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import type { Press } from './finesse.ts';
import type { PressCounter } from './press-counter.ts';

const ICONS: Record<Press, IconName[]> = {
  left: ['left'],
  right: ['right'],
  leftWall: ['left', 'left'],
  rightWall: ['right', 'right'],
  cw: ['clockwise'],
  ccw: ['anticlockwise'],
  flip: ['clockwise', 'clockwise'],
};

export const cue = {
  isOn: readPreference('tetris.finesseCue') === 'on',
  set(isOn: boolean): void {
    this.isOn = isOn;
    writePreference('tetris.finesseCue', isOn ? 'on' : 'off');
  },
};

/** The presses that would have placed the last piece, if it took more. */
export function finesseCue({ better }: PressCounter): TemplateResult | undefined {
  if (!cue.isOn || !better) return undefined;
  const keys = better.map((press) => html`<kbd>${ICONS[press].map((name) => icon(name))}</kbd>`);
  return html`<span class="finesse-cue">
    <b>${msg('Finesse')}</b> ${keys} <kbd>${icon('drop')}</kbd>
  </span>`;
}
