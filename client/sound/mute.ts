import { readPreference, writePreference } from '../preferences.ts';

export function isMuted(): boolean {
  return readPreference('sound') === 'off';
}

export function switchMute(): void {
  writePreference('sound', isMuted() ? 'on' : 'off');
}
