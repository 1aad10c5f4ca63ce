import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { readPreference, writePreference } from '../../preferences.ts';
import { checkbox } from '../option-pickers.ts';

/** By the name that the browser keeps each under. */
const SETTINGS = {
  tools: { isUsual: false, label: () => msg('Corner marks and colours') },
  'tint-givens': { isUsual: true, label: () => msg('Tint the givens') },
  'show-clashes': { isUsual: true, label: () => msg('Show clashes and dead cells') },
  'click-to-count': { isUsual: false, label: () => msg('Click to count up, right-click down') },
};
type Setting = keyof typeof SETTINGS;

export function isOn(name: Setting): boolean {
  const stored = readPreference(`sudoku.${name}`);
  return stored === undefined ? SETTINGS[name].isUsual : stored === 'on';
}

export function setOn(name: Setting, value: boolean): void {
  writePreference(`sudoku.${name}`, value ? 'on' : 'off');
}

export function settingSwitches(onChange: () => void): TemplateResult[] {
  return (Object.keys(SETTINGS) as Setting[]).map((name) =>
    checkbox(SETTINGS[name].label(), isOn(name), (value) => {
      setOn(name, value);
      onChange();
    }),
  );
}
