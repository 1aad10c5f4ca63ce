import { describe, expect, it } from 'vitest';
import { misspeltSettings, parseSettings, settingsSchema } from '../../server/settings.ts';
import { tableUnder } from '../support/docs.ts';

describe('settings', () => {
  it('are read in any case, with spaces, and empty for a default', () => {
    const settings = {
      PORT: ' 9000 ',
      CHAT: 'OFF',
      LOG_LEVEL: 'Warn',
      HOST: '',
      TRUST_PROXY: '10.0.0.0/8, ::1',
    };
    expect(parseSettings(settings)).toMatchObject({
      PORT: 9000,
      CHAT: false,
      LOG_LEVEL: 'warn',
      HOST: '0.0.0.0',
      TRUST_PROXY: ['10.0.0.0/8', '::1'],
    });
  });

  it.each([
    ['PORT', 'eighty'],
    ['PORT', '70000'],
    ['CHAT', 'maybe'],
    ['TIME_ZONE', 'Mars/Olympus'],
    ['PUBLIC_URL', 'example.com'],
    ['PUBLIC_URL', 'https://example.com/games?x=1'],
    ['PUBLIC_URL', 'https://example.com/my games'],
    ['TRUST_PROXY', 'true'],
    ['MAX_ROOMS', '0'],
    ['LOG_LEVEL', 'loud'],
    ['DATABASE_URL', 'mysql://x'],
  ])('name %s when it is %s', (name, value) => {
    expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name}.*: Expected`));
  });

  it('are suggested for names that are nearly theirs', () => {
    const environment = {
      TIMEZONE: 'UTC',
      join_password: 'x',
      HOME: '/',
      LOG_LEVEL: 'info',
      LOGLEVEL: '3',
    };
    expect(misspeltSettings(environment)).toEqual([
      { typed: 'TIMEZONE', meant: 'TIME_ZONE' },
      { typed: 'join_password', meant: 'JOIN_PASSWORD' },
    ]);
  });
});

describe('the reference', () => {
  const rows = tableUnder('reference/settings.md', 'Settings');

  it('lists every setting, and no other', () => {
    expect(rows.map(([name]) => name).sort()).toEqual(Object.keys(settingsSchema.shape).sort());
  });

  it('gives the real defaults', () => {
    const stated = Object.fromEntries(rows.filter(([, value]) => value !== 'none'));
    expect(parseSettings(stated)).toEqual(parseSettings({}));
    expect(Object.keys(stated).sort()).toEqual(Object.keys(parseSettings({})).sort());
  });
});
