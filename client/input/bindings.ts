import { readPreference, writePreference } from '../preferences.ts';

/** Which keys and gamepad buttons give each of a game's commands. Changes are remembered. */
export class Bindings<Command extends string> {
  private readonly keys = new Map<Command, string[]>();

  constructor(
    private readonly preference: string,
    readonly commands: readonly Command[],
    private readonly usualKeys: Record<Command, string[]>,
  ) {
    for (const command of commands) {
      const stored = readPreference(`${preference}.${command}`);
      this.keys.set(command, stored?.split(' ').filter(Boolean) ?? usualKeys[command]);
    }
  }

  keysOf(command: Command): string[] {
    return this.keys.get(command) ?? [];
  }

  /** A key has one job, so it leaves the command that had it. */
  bind(command: Command, code: string): void {
    this.unbind(code);
    this.set(command, [...this.keysOf(command), code]);
  }

  unbind(code: string): void {
    for (const [command, keys] of this.keys) {
      if (keys.includes(code)) this.set(command, keys.toSpliced(keys.indexOf(code), 1));
    }
  }

  reset(): void {
    for (const command of this.commands) this.set(command, this.usualKeys[command]);
  }

  private set(command: Command, keys: string[]): void {
    this.keys.set(command, keys);
    writePreference(`${this.preference}.${command}`, keys.join(' '));
  }
}
