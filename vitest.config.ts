import { defineConfig } from 'vitest/config';

const PARSERS = 'test/parsers/*.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    reporters: ['default', './test/support/skip-reporter.ts'],
    // Most of the slow tests wait for a match to be played, so they overlap well.
    maxWorkers: mode === 'test' ? 4 : 1,
    // Loading the server anew for each file would take a sixth of the run.
    isolate: false,
    setupFiles: './test/support/cheap-passwords.ts',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 }, requireAssertions: true },
    // `--mode soak` runs soak.script.ts in place of the tests, and so on.
    projects: (mode === 'test'
      ? [
          { name: 'tests', include: ['test/**/*.test.ts'], exclude: [PARSERS, '**/node_modules'] },
          { name: 'parsers', include: [PARSERS], execArgv: ['--max-old-space-size=256'] },
        ]
      : [{ name: mode, include: [`test/**/${mode}.script.ts`] }]
    ).map((test) => ({ extends: true, test: { ...test, provide: { mode } } })),
  },
}));
