import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { gridhall, startServer } from '../../support/server/built-server.ts';

it('plays all games against the local server, a private one too, and sums up', async () => {
  const server = await startServer({ JOIN_PASSWORD: 'sesame' });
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

it('fails if the server freezes in mid-play', async () => {
  const server = await startServer({ METRICS_TOKEN: 'a-token-for-the-metrics' });
  const headers = { authorization: `Bearer ${server.settings.METRICS_TOKEN}` };
  const metrics = async () => (await fetch(new URL('metrics', server.url), { headers })).text();
  const { exited } = gridhall(['loadtest', '--game', 'snake', '--players', '2'], server.settings);
  await expect.poll(metrics).toContain('gridhall_rooms{phase="playing"} 1');
  // The bots look once a second whether play has begun.
  await setTimeout(2500);
  server.process.child.kill('SIGSTOP');
  const stderr = 'gridhall: The server sent nothing for 6 s\n';
  expect(await exited).toEqual({ code: 1, stdout: '', stderr });
});

it('refuses to run for ever', async () => {
  const { stderr } = await gridhall(['loadtest', '--seconds', '99999']).exited;
  expect(stderr).toBe('gridhall: --seconds: Expected a whole number from 1 to 3600\n');
});
