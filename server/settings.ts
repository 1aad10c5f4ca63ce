import { Cron } from 'croner';
import { distance } from 'fastest-levenshtein';
import { IANAZone } from 'luxon';
import * as z from 'zod/mini';
import { parseOrRefuse, Refusal } from '../shared/protocol/refusal.ts';
import { titleSchema } from '../shared/protocol/text.ts';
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

const SITE_RULE = 'Expected an address such as https://example.com/games';
/** No user, query or fragment, and a path that a URL and a route spell alike. */
const siteAddress = z
  .url({ protocol: /^https?$/, error: SITE_RULE })
  .check(z.regex(/^\w+:\/\/[^/?#@]+(\/[\w.~-]+)*\/*$/, SITE_RULE));

/** In one spelling, as accounts are stored under it. Providers also publish the longer address. */
const issuerAddress = z.pipe(
  z.url({ protocol: /^https?$/, error: 'Expected an address such as https://id.example.com' }),
  z.transform((url) => new URL(url.replace(/\/\.well-known\/openid-configuration$/, '')).href),
);

function isSchedule(pattern: string): boolean {
  try {
    return new Cron(pattern).nextRun() !== null;
  } catch {
    return false;
  }
}

export const settingsSchema = z.object({
  PORT: z._default(wholeNumber(0, 65_535), 8080),
  HOST: z._default(z.string(), '0.0.0.0'),
  DATA_DIR: z._default(z.string(), './data'),
  PUBLIC_URL: z.optional(siteAddress),
  TRUST_PROXY: z.optional(addressRanges),
  DATABASE_URL: z.optional(
    z.string().check(z.regex(/^postgres(ql)?:\/\//, 'Expected postgres://user:password@host/name')),
  ),
  REDIS_URL: z.optional(z.string().check(z.regex(/^rediss?:\/\//, 'Expected redis://host:port'))),
  SITE_NAME: z._default(titleSchema, 'Gridhall'),
  SITE_ABOUT: z.optional(z.string().check(z.maxLength(1000, 'Must be at most 1000 characters'))),
  BACKUP_DIR: z.optional(z.string()),
  BACKUP_SCHEDULE: z._default(
    z.string().check(z.refine(isSchedule, 'Expected a cron expression such as 0 3 * * *')),
    '0 3 * * *',
  ),
  BACKUP_KEEP: z._default(wholeNumber(1, 10_000), 7),
  OIDC_ISSUER: z.optional(issuerAddress),
  OIDC_CLIENT_ID: z.optional(z.string()),
  OIDC_CLIENT_SECRET: z.optional(z.string()),
  OIDC_ONLY: z._default(onOrOff, false),
  JOIN_PASSWORD: z.optional(z.string()),
  CHAT: z._default(onOrOff, true),
  PUBLIC_ROOMS: z._default(onOrOff, true),
  CLUBS: z._default(onOrOff, true),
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
  METRICS_TOKEN: z.optional(z.string()),
  LOG_LEVEL: z._default(word('fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'), 'info'),
});
export type Settings = z.infer<typeof settingsSchema>;

const DEPENDENCIES = [
  ['REDIS_URL', 'A cluster', 'DATABASE_URL'],
  ['OIDC_ISSUER', 'Single sign-on', 'OIDC_CLIENT_ID'],
  ['OIDC_CLIENT_ID', 'Single sign-on', 'OIDC_ISSUER'],
  ['OIDC_ONLY', 'Single sign-on', 'OIDC_ISSUER'],
] as const;

type Environment = Record<string, string | undefined>;

/** Spaces around a value are ignored, and an empty value is no value. */
export function parseSettings(environment: Environment): Settings {
  const values = Object.entries(environment).map(([name, value]) => [name, value?.trim()] as const);
  const given = Object.fromEntries(values.filter(([, value]) => value));
  const settings = parseOrRefuse(settingsSchema, given, 'bad_setting');
  for (const [name, subject, needed] of DEPENDENCIES) {
    if (settings[name] && !settings[needed])
      throw new Refusal('bad_setting', `${name}: ${subject} needs ${needed} as well`);
  }
  return settings;
}

/** What is allowed, but probably not meant. */
export function settingWarnings(environment: Environment): string[] {
  const quoted = Object.keys(settingsSchema.shape).filter((name) => isQuoted(environment[name]));
  return [...misspellings(environment), ...quoted.map(quotesWarning)];
}

/** A shell and Compose take the quotes off, and `docker run --env-file` does not. */
function isQuoted(value = ''): boolean {
  return /^(["']).*\1$/s.test(value.trim());
}

function quotesWarning(name: string): string {
  return `${name} has quotes round it, which count as part of it; take them out of the env file`;
}

/**
 * Variables within two letters of a setting that is not set. They may be another program's, so
 * they are worth a warning and no more. Short names such as HOST are near too many others.
 */
function misspellings(environment: Environment): string[] {
  const names = Object.keys(settingsSchema.shape);
  const unset = names.filter((name) => name.includes('_') && !(name in environment));
  return Object.keys(environment).flatMap((typed) => {
    const meant = unset.find((name) => distance(typed.toUpperCase(), name) <= 2);
    return meant ? `${typed} is not a setting, and does nothing; did you mean ${meant}?` : [];
  });
}
