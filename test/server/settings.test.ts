import { describe, expect, it } from 'vitest';
import { parseSettings, settingsSchema, settingWarnings } from '../../server/settings.ts';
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
    expect(settingWarnings(environment)).toEqual([
      expect.stringMatching(/^TIMEZONE .* mean TIME_ZONE/),
      expect.stringMatching(/^join_password .* mean JOIN_PASSWORD/),
    ]);
  });

  it('are kept, with a warning that does not give them away, when they are in quotes', () => {
    const environment = { JOIN_PASSWORD: '"sesame"', METRICS_TOKEN: "'sesame' ", PS1: '"$"' };
    const warnings = settingWarnings({ ...environment, DATA_DIR: `"Ann's" games` });
    expect(warnings).toEqual([
      expect.stringMatching(/^JOIN_PASSWORD has quotes/),
      expect.stringMatching(/^METRICS_TOKEN has quotes/),
    ]);
    expect(warnings.join()).not.toContain('sesame');
    expect(parseSettings(environment).JOIN_PASSWORD).toBe('"sesame"');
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
