import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Mode, PlayMode } from '../../shared/match/mode.ts';
import type { PlayContext } from '../board/play-context.ts';
import type { Bindings } from '../input/bindings.ts';
import type { KeyHelp } from '../input/key-list.ts';
import type { GameOptions, Options } from './options.ts';

export interface ModeCard {
  id: string;
  label: string;
  /** Where it is offered: to a player alone, in a lobby, and for quick play. */
  alone?: true;
  together?: true;
  quick?: true;
  /** Play opens it, though it is not the first that is offered alone. */
  leadsAlone?: true;
  /** A player alone is offered named saves. */
  saves?: true;
}

/** A page of a game's own, at `<game>/<path>`. */
export interface GamePage {
  path: string;
  title: string;
  load(): Promise<{ default: () => TemplateResult }>;
}

/** The little of a game that every page needs. The rest loads when it is played or explained. */
export interface GameCard extends GameOptions {
  /** For text and outlines in the light theme, and for fills and everything in the dark one. */
  colours: { light: string; dark: string };
  /** Drawn in a box three units across. */
  icon: SVGTemplateResult;
  title(): string;
  /** The first that fits is the one that a button on the home page opens. */
  modes(): ModeCard[];
  modeTitle(mode: string): string;
  newMatchLabel(): string;
  art(): TemplateResult;
  pages?(): GamePage[];
  load(): Promise<{ default: GameModule }>;
}

export interface GameModule {
  modes: PlayMode[];
  /** The same modes, able to run a replay. */
  withSchemas(): Promise<{ MODES: Mode[] }>;
  /** The modes whose lobby is the board itself, waiting for a key. */
  startsOnBoard?: string[];
  play(context: PlayContext): TemplateResult;
  /** For a game whose modes are picked by their pictures, with the options folded away. */
  picture?(mode: string): TemplateResult;
  /** A board like the one that a match would get. */
  sample?(mode: string, options: Options, seats: number): TemplateResult | undefined;
  /** Whether giving up this view would throw work away. Without it, the time played decides. */
  holdsWork?(view: unknown): boolean;
  /** What it takes to win, in one line. */
  goal(mode: string): string;
  /** How it is played on a touch screen, in one line. */
  touchHelp(): string;
  guide(): Promise<{ guide: () => TemplateResult }>;
  /** `PlayElement` answers to its `pause` command, and the game's own element to the others. */
  bindings: Bindings;
  /** The content of the Controls dialog, for a game that has more to set than its keys. */
  settings?: () => Promise<{ default: TemplateResult }>;
  /** Without a mode, as on the help page, it lists the keys of them all. */
  keys(hasCompany: boolean, mode?: string): KeyHelp;
  /** Sentences for the game's own reasons why a match is unranked. */
  unranked?(): Partial<Record<string, string>>;
}

export function modesFor(card: GameCard, use: 'alone' | 'together' | 'quick'): ModeCard[] {
  const modes = card.modes().filter((mode) => mode[use]);
  const leads = (mode: ModeCard): number => Number(use === 'alone' && mode.leadsAlone === true);
  return modes.sort((a, b) => leads(b) - leads(a));
}

export function accentOf({ colours }: GameCard): string {
  return `--accent-light: ${colours.light}; --accent-fill: ${colours.dark}`;
}

export function gameIcon(card: GameCard): TemplateResult {
  return html`<svg class="game-icon" viewBox="0 0 3 3" aria-hidden="true">${card.icon}</svg>`;
}
