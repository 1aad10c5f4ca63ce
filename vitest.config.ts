import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // `--mode soak` runs soak.script.ts in place of the tests, and so on.
    include: [mode === 'test' ? 'test/**/*.test.ts' : `test/**/${mode}.script.ts`],
    reporters: ['default', './test/support/skip-reporter.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 }, requireAssertions: true },
  },
}));
