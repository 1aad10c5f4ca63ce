import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../../dist/server/main.js', import.meta.url));

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'gridhall-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** Starts the built command line. `exited` resolves with its exit code and all that it printed. */
export function gridhall(args, settings = {}, { main = MAIN, ...options } = {}) {
  const env = { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', ...settings };
  const child = spawn(process.execPath, [main, ...args], { env, ...options });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, exited };
}

/** A server that lasts as long as the test. */
export async function startServer(settings, options) {
  const server = await BuiltServer.start(settings, options);
  onTestFinished(() => server.remove());
  return server;
}

/** The built server in a process of its own, with a data folder that outlasts a restart. */
export class BuiltServer {
  folder = temporaryFolder();

  static async start(settings = {}, options = {}) {
    const server = new BuiltServer();
    server.options = options;
    server.settings = { DATA_DIR: server.folder.path, ...settings };
    await server.run();
    return server;
  }

  async run() {
    this.process = gridhall(['serve'], this.settings, this.options);
    const { child, output, exited } = this.process;
    const address = () => /Local: (\S+)\n/.exec(output.stdout)?.[1];
    const failed = exited.then(({ stderr }) => new Error(`The server did not start: ${stderr}`));
    while (!address()) {
      const news = await Promise.race([once(child.stdout, 'data'), failed]);
      if (news instanceof Error) throw news;
    }
    this.url = address();
    this.settings.PORT = new URL(this.url).port;
  }

  stop(signal = 'SIGTERM') {
    this.process.child.kill(signal);
    return this.process.exited;
  }

  async restart(signal) {
    await this.stop(signal);
    await this.run();
  }

  async remove() {
    await this.stop('SIGKILL');
    this.folder.remove();
  }
}
