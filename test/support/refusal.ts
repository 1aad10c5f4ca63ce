import { expect } from 'vitest';

/** Matches the answer to a request that was refused. */
export const refusal = (status, code, cause = /./) => ({
  status,
  body: { error: { code, message: expect.stringMatching(cause) } },
});
