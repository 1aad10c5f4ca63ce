import { readPreference, writePreference } from '../preferences.ts';
import { GAMEPAD_CODES } from './gamepads.ts';
import type { Control } from './held-controls.ts';
import type { KeyHelp } from './key-list.ts';

export interface Command {
  label: () => string;
  /** Keys by their `KeyboardEvent.code`, and gamepad buttons. */
  usualKeys: string[];
}

/** Which keys and gamepad buttons give each of a game's commands. Changes are remembered. */
export class Bindings<Name extends string = string> {
  private readonly commands: Map<string, Command>;
  private readonly keys = new Map<string, string[]>();

  constructor(
    private readonly preference: string,
    commands: Record<Name, Command>,
  ) {
    this.commands = new Map(Object.entries(commands));
    const storedFor = (name: string): string[] | undefined =>
      readPreference(`${preference}.${name}`)?.split(' ').filter(Boolean);
    // A command that is new in this release does not take a key that the player has given to another.
    const chosen = this.names.flatMap((name) => storedFor(name) ?? []);
    for (const [name, { usualKeys }] of this.commands)
      this.keys.set(name, storedFor(name) ?? usualKeys.filter((code) => !chosen.includes(code)));
  }

  get names(): string[] {
    return [...this.commands.keys()];
  }

  labelOf(name: Name): string {
    return this.commands.get(name)?.label() ?? '';
  }

  keysOf(name: Name): string[] {
    return this.keys.get(name) ?? [];
  }

  keyboardKeysOf(name: Name): string[] {
    return this.keysOf(name).filter((code) => !GAMEPAD_CODES.includes(code));
  }

  /** A command's line in a list of keys. */
  helpFor(name: Name): KeyHelp[number] {
    return [this.labelOf(name), this.keyboardKeysOf(name)];
  }

  /** A few lines that sum up several commands, or a line for each once any has other keys. */
  summarise(names: Name[], summary: () => KeyHelp): KeyHelp {
    const isUsual = (name: Name): boolean =>
      String(this.keysOf(name)) === String(this.commands.get(name)?.usualKeys);
    return names.every(isUsual) ? summary() : names.map((name) => this.helpFor(name));
  }

  /** Its keys and its repeat follow the player's settings as they change. */
  control(
    name: Name,
    act: Control['act'],
    repeat?: () => Control['repeat'],
    axis?: string,
  ): Control {
    const keys = (): string[] => this.keysOf(name);
    return {
      act,
      axis,
      get keys() {
        return keys();
      },
      get repeat() {
        return repeat?.();
      },
    };
  }

  /** A key has one job, so it leaves any other command that had it. That command is returned. */
  bind(name: Name, code: string): string | undefined {
    const former = this.names.find((other) => this.keys.get(other)?.includes(code));
    this.unbind(code);
    this.set(name, [...this.keysOf(name), code]);
    return former === name ? undefined : former;
  }

  unbind(code: string): void {
    for (const [name, keys] of this.keys) {
      if (keys.includes(code)) this.set(name, keys.toSpliced(keys.indexOf(code), 1));
    }
  }

  reset(): void {
    for (const [name, { usualKeys }] of this.commands) this.set(name, usualKeys);
  }

  private set(name: string, keys: string[]): void {
    this.keys.set(name, keys);
    writePreference(`${this.preference}.${name}`, keys.join(' '));
  }
}
