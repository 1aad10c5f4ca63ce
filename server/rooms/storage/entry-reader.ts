import * as z from 'zod/mini';
import { entrySchema, type Entry } from '../../../shared/match/log.ts';
import type { Rules } from '../../../shared/match/rules.ts';

/**
 * Checks stored entries against `entrySchema`. Most hold an input with one plain field, which is
 * quicker to look up in the game's list. The log then shares the list's copy, and keeps none of its own.
 */
export class EntryReader {
  private readonly schema: z.ZodMiniType<Entry>;
  /** By that field, and then by its value. */
  private readonly listed = new Map<string, Map<unknown, object>>();

  constructor(
    rules: Rules,
    private readonly seats: number,
  ) {
    this.schema = z.compile(entrySchema(rules, seats));
    for (const input of rules.inputs) {
      const [[field, value], ...more] = Object.entries(input);
      if (more.length > 0 || typeof value === 'object') continue;
      const byValue = this.listed.get(field) ?? new Map<unknown, object>();
      this.listed.set(field, byValue.set(value, input));
    }
  }

  read(value: unknown): Entry | undefined {
    return this.readListed(value) ?? (this.isEntry(value) ? value : undefined);
  }

  private readListed(value: unknown): Entry | undefined {
    if (!isList(value) || value.length !== 3) return undefined;
    const [tick, seat, input] = value;
    if (!isBetween(tick, 1, Number.MAX_SAFE_INTEGER) || !isBetween(seat, 0, this.seats - 1))
      return undefined;
    if (typeof input !== 'object' || input === null) return undefined;
    const fields = Object.keys(input);
    const listed = this.listed.get(fields[0])?.get(Reflect.get(input, fields[0]));
    return listed && fields.length === 1 ? [tick, seat, listed] : undefined;
  }

  private isEntry(value: unknown): value is Entry {
    return z.validate(this.schema, value);
  }
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function isBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}
