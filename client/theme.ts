import { readPreference, writePreference } from './preferences.ts';

/** Until a player chooses, the style sheet follows the system's theme. */
export function applyTheme(): void {
  const theme = readPreference('theme');
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
  writePreference('theme', (readPreference('theme') ?? system) === 'light' ? 'dark' : 'light');
  applyTheme();
}
