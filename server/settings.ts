import { IANAZone } from 'luxon';
import * as z from 'zod/mini';
import { parseOrRefuse } from '../shared/protocol/refusal.ts';
import { wholeNumber, word } from './typed-text.ts';

const onOrOff = z.pipe(
  word('on', 'off'),
  z.transform((value) => value === 'on'),
);

const addressRanges = z.pipe(
  z.pipe(
    z.string(),
    z.transform((list) => list.split(/[\s,;]+/).filter(Boolean)),
  ),
  z.array(
    z.union(
      [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
      'Expected addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8',
    ),
  ),
);

export const settingsSchema = z.object({
  PORT: z._default(wholeNumber(0, 65_535), 8080),
  HOST: z._default(z.string(), '0.0.0.0'),
  DATA_DIR: z._default(z.string(), './data'),
  PUBLIC_URL: z.optional(
    z.url({ protocol: /^https?$/, error: 'Expected an address such as https://example.com/games' }),
  ),
  TRUST_PROXY: z.optional(addressRanges),
  DATABASE_URL: z.optional(
    z.string().check(z.regex(/^postgres(ql)?:\/\//, 'Expected postgres://user:password@host/name')),
  ),
  CHAT: z._default(onOrOff, true),
  PUBLIC_ROOMS: z._default(onOrOff, true),
  TIME_ZONE: z._default(
    z
      .string()
      .check(
        z.refine((zone) => IANAZone.isValidZone(zone), 'Expected a zone such as Europe/Paris'),
      ),
    'UTC',
  ),
  MAX_ROOMS: z._default(wholeNumber(1, 1_000_000), 1000),
  JOURNAL_INTERVAL_MS: z._default(wholeNumber(100, 600_000), 500),
  REPLAY_DAYS: z._default(wholeNumber(1, 36_500), 30),
  GUEST_DAYS: z._default(wholeNumber(1, 36_500), 30),
  RATE_LIMIT: z._default(onOrOff, true),
  LOG_LEVEL: z._default(word('fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'), 'info'),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Spaces around a value are ignored, and an empty value is no value. */
export function parseSettings(environment: Record<string, string | undefined>): Settings {
  const values = Object.entries(environment).map(([name, value]) => [name, value?.trim()] as const);
  const given = Object.fromEntries(values.filter(([, value]) => value));
  return parseOrRefuse(settingsSchema, given, 'bad_setting');
}
