import { msg, str } from '@lit/localize';
import { readPreference, writePreference } from '../preferences.ts';

export type Options = Record<string, unknown>;

export interface NumberField {
  name: string;
  label: string;
  min: number;
  max: number;
  initial: number;
}

/** How one of a mode's options is offered. Without choices it is a switch. */
export interface OptionField {
  name: string;
  label: string;
  choices?: {
    /** Undefined leaves the option out. */
    value: string | number | boolean | undefined;
    label: string;
    note?: (options: Options) => string;
  }[];
  /** Said of a switch, from the options as they would be with it on. */
  note?: (options: Options) => string;
  /** What the pages choose until the player does, where that is not the default of the rules. */
  usual?: string | number;
  /** Further options that can be given in place of any of the choices. */
  custom?: NumberField[];
  /** An option that is set elsewhere and makes the choices void. Choosing one clears it. */
  overriddenBy?: { name: string; label: string };
  /** It makes no difference to a player alone. */
  needsCompany?: boolean;
  /** Only a daily challenge sets it, so it is described but not offered. */
  isFixed?: boolean;
  /** It is folded away in a lobby. */
  isAdvanced?: boolean;
  /** The room's players follow its choices, with their ids as values. */
  namesPlayer?: boolean;
}

/** The part of a game's card that says which options its modes offer. */
export interface GameOptions {
  id: string;
  fields(mode: string): OptionField[];
}

export function waitForAllField(): OptionField {
  return { name: 'waitForAll', label: msg('Wait for everyone to finish'), needsCompany: true };
}

export function timeLimitField(): OptionField {
  const limits = [3, 5, 10, 20].map((minutes) => ({
    value: minutes * 60,
    label: msg(str`${minutes} min`),
  }));
  const choices = [{ value: undefined, label: msg('None', { id: 'no-time-limit' }) }, ...limits];
  return { name: 'limitSeconds', label: msg('Time limit'), choices, needsCompany: true };
}

export function raceFields(): OptionField[] {
  return [
    { name: 'help', label: msg('Allow help (unranked)'), needsCompany: true },
    waitForAllField(),
  ];
}

export function isCustomised({ custom = [] }: OptionField, options: Options): boolean {
  return custom.some(({ name }) => options[name] !== undefined);
}

/** The label of the option that stands in for a field's choices, while it is set. */
export function overrideOf({ overriddenBy }: OptionField, options: Options): string | undefined {
  return overriddenBy && options[overriddenBy.name] !== undefined ? overriddenBy.label : undefined;
}

/** Those of the options that stand in for a field's choices, such as a player's own puzzle. */
export function overridesIn(fields: OptionField[], options: Options): Options {
  const names = fields.map(({ overriddenBy }) => overriddenBy?.name);
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => names.includes(name) && value !== undefined),
  );
}

/** Whether the player has supplied what would otherwise be dealt. */
export function isOverridden(fields: OptionField[], options: Options): boolean {
  return fields.some((field) => overrideOf(field, options));
}

export function describeOptions(card: GameOptions, mode: string, options: Options): string {
  const describe = (field: OptionField): string | undefined => {
    const { name, label, choices, custom = [] } = field;
    if (isCustomised(field, options))
      return custom.map((number) => options[number.name]).join(' × ');
    if (!choices) return options[name] === true ? label : undefined;
    return (
      overrideOf(field, options) ?? choices.find(({ value }) => value === options[name])?.label
    );
  };
  return card
    .fields(mode)
    .flatMap((field) => (field.needsCompany ? [] : (describe(field) ?? [])))
    .join(' · ');
}

/** What the pages choose where nobody else has. */
export function usualOptions(card: GameOptions, mode: string): Options {
  const fields = card.fields(mode).filter(({ usual }) => usual !== undefined);
  return Object.fromEntries(fields.map(({ name, usual }) => [name, usual]));
}

/** Only values that are still on offer come back, so an old preference cannot break a new room. */
export function rememberedOptions(card: GameOptions, mode: string): Options {
  const remembered = card
    .fields(mode)
    .filter(({ isFixed }) => !isFixed)
    .flatMap(({ name, choices, usual }) => {
      const texts = [readPreference(`${card.id}.${mode}.${name}`), String(usual)];
      const values = choices?.map(({ value }) => value) ?? [true, false];
      const offered = texts.flatMap((text) => values.filter((value) => String(value) === text));
      return offered.slice(0, 1).map((value) => [name, value] as const);
    });
  return Object.fromEntries(remembered);
}

export function rememberOptions(card: GameOptions, mode: string, options: Options): void {
  for (const { name, needsCompany } of card.fields(mode)) {
    if (!needsCompany && name in options)
      writePreference(`${card.id}.${mode}.${name}`, String(options[name]));
  }
}
