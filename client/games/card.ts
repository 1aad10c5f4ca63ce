import { msg } from '@lit/localize';
import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Game } from '../../shared/match/game.ts';
import type { KeyHelp } from '../components/key-list.ts';
import type { RoomContext } from '../components/room-context.ts';
import { readPreference, writePreference } from '../preferences.ts';

export type Options = Record<string, unknown>;

export interface OptionField {
  name: string;
  label: string;
  choices: { value: string | number | boolean; label: string; note?(options: Options): string }[];
  /** It makes no difference to a player alone. */
  needsCompany?: boolean;
}

/** The little of a game that every page needs. The rest loads when it is played or explained. */
export interface GameCard {
  id: string;
  /** For text and outlines in the light theme, and for fills and everything in the dark one. */
  colours: { light: string; dark: string };
  /** Drawn in a box three units across. */
  icon: SVGTemplateResult;
  soloMode: string;
  partyMode?: string;
  title(): string;
  modeTitle(mode: string): string;
  newMatchLabel(): string;
  art(): TemplateResult;
  fields(mode: string): OptionField[];
  load(): Promise<{ default: GameModule }>;
}

export interface GameModule {
  games: Game[];
  /** The modes whose lobby is the board itself, waiting for a key. */
  startsOnBoard?: string[];
  play(context: RoomContext): TemplateResult;
  /** A board like the one that these options would deal. */
  sample?(options: Options): TemplateResult;
  guide(): TemplateResult;
  keys(hasCompany: boolean): KeyHelp;
}

export function accentOf({ colours }: GameCard): string {
  return `--accent-light: ${colours.light}; --accent-fill: ${colours.dark}`;
}

export function gameIcon(card: GameCard): TemplateResult {
  return html`<svg class="game-icon" viewBox="0 0 3 3" aria-hidden="true">${card.icon}</svg>`;
}

export function raceFields(): OptionField[] {
  return [
    {
      name: 'help',
      label: msg('Help'),
      needsCompany: true,
      choices: [
        { value: false, label: msg('Off') },
        { value: true, label: msg('On, unranked') },
      ],
    },
    {
      name: 'waitForAll',
      label: msg('Ending'),
      needsCompany: true,
      choices: [
        { value: false, label: msg('Time limit') },
        { value: true, label: msg('Wait for all') },
      ],
    },
  ];
}

export function describeOptions(card: GameCard, mode: string, options: Options): string {
  return card
    .fields(mode)
    .filter((field) => !field.needsCompany)
    .flatMap(
      ({ name, choices }) => choices.find(({ value }) => value === options[name])?.label ?? [],
    )
    .join(' · ');
}

/** Only choices that are still on offer come back, so an old preference cannot break a new room. */
export function rememberedOptions(card: GameCard, mode: string): Options {
  const remembered = card.fields(mode).flatMap(({ name, choices }) => {
    const text = readPreference(`${card.id}.${mode}.${name}`);
    const choice = choices.find(({ value }) => String(value) === text);
    return choice ? [[name, choice.value] as const] : [];
  });
  return Object.fromEntries(remembered);
}

export function rememberOptions(card: GameCard, mode: string, options: Options): void {
  for (const { name, needsCompany } of card.fields(mode)) {
    if (!needsCompany) writePreference(`${card.id}.${mode}.${name}`, String(options[name]));
  }
}
