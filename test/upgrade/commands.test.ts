import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startServer } from '../support/server/built-server.ts';
import { JsonClient } from '../support/server/json-client.ts';
import { helpOf } from './help.ts';
import { copyOf, Release, runCommand } from './releases.ts';
import { ask } from './scenes.ts';

describe.each(Release.all())('release $name', (release) => {
  const settings = Object.entries(release.read('settings'));

  it.each(Object.entries(release.read('usage')))(
    '"gridhall %s" takes the flags and arguments that it took',
    async (command, old) => {
      const now = await helpOf(command.split(' ').filter(Boolean));
      expect(now.flags).toMatchObject(old.flags);
      expect(now.fewestArguments).toBeLessThanOrEqual(old.fewestArguments);
      expect(now.mostArguments).toBeGreaterThanOrEqual(old.mostArguments);
    },
  );

  it('has commands that print what they printed', { timeout: 180_000 }, async () => {
    const database = copyOf(release.pathOf('gridhall.db'));
    for (const run of release.read('runs')) {
      const { code, stdout, stderr } = await runCommand(run, database.settings);
      expect(code, `${run.args.join(' ')}: ${stderr}`).toBe(0);
      if (!run.varies) expect(stdout, run.args.join(' ')).toBe(run.stdout);
    }
  });

  // A variable that is no setting is ignored, so a refusal is the proof that one is still read.
  it.each(settings.filter(([, { refused }]) => refused))('has %s', async (name, { refused }) => {
    const { code, stderr } = await runCommand({ args: ['healthcheck'] }, { [name]: refused });
    expect([code, stderr]).toEqual([1, expect.stringContaining(`gridhall: ${name}`)]);
  });

  it('has settings that start a server, and take effect', async () => {
    const values = Object.fromEntries(
      settings.flatMap(([name, { taken }]) => (taken ? [[name, taken]] : [])),
    );
    const server = await startServer(values);
    expect(server.url).toMatch(`//${values.HOST}:`);
    expect(existsSync(join(server.settings.DATA_DIR, 'gridhall.db'))).toBe(true);

    const client = new JsonClient(server.url);
    client.pass = (await ask(client, 'POST', 'api/pass', { password: values.JOIN_PASSWORD })).pass;
    expect(await ask(client, 'GET', 'api/session')).toMatchObject({
      publicUrl: `${values.PUBLIC_URL}/`,
      chat: false,
      publicRooms: false,
    });
    client.token = values.METRICS_TOKEN;
    expect(await ask(client, 'GET', 'metrics')).toContain('gridhall_rooms');
    const health = await runCommand({ args: ['healthcheck', '--database'] }, server.settings);
    expect(health.code, health.stderr).toBe(0);
  });
});
