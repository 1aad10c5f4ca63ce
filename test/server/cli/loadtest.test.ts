import { expect, it, onTestFinished } from 'vitest';
import { BuiltServer, gridhall } from '../../support/built-server.ts';

it('plays all games against the local server, a private one too, and sums up', async () => {
  const server = await BuiltServer.start({ JOIN_PASSWORD: 'sesame' });
  onTestFinished(() => server.remove());
  const words = ['loadtest', '--players', '17', '--watchers', '2', '--seconds', '2'];
  const { code, stdout, stderr } = await gridhall(words, server.settings).exited;
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^19 sockets in 4 rooms.*\n.* sent [1-9].* got [1-9].*\nUpdates arrived/);

  await server.stop();
  expect(await gridhall(words, server.settings).exited).toEqual({
    code: 1,
    stdout: '',
    stderr: `gridhall: ${server.url}: connection refused\n`,
  });
});

it('refuses to run for ever', async () => {
  const { stderr } = await gridhall(['loadtest', '--seconds', '99999']).exited;
  expect(stderr).toBe('gridhall: --seconds: Expected a whole number from 1 to 3600\n');
});
