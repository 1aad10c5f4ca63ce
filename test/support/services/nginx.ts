import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { codeBlock } from '../docs.ts';
import { temporaryFolder } from '../server/built-server.ts';
import { certify } from './certificate.ts';
import { nginxPath } from './programs.ts';

/** A real nginx on the configuration in the docs, but for its ports and its certificate's folder. */
export async function startNginx(port, serverPort) {
  const { path, remove } = temporaryFolder();
  certify(path, 'lan.test');
  const site = codeBlock('operators/self-hosting.md', 'nginx')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('127.0.0.1:8080;', `127.0.0.1:${serverPort};`)
    .replaceAll('/etc/letsencrypt/live/example.com', path);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(path, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {}
     http { access_log off; ${scratch.join(' ')} ${site} }`,
  );
  const nginx = spawn(nginxPath, ['-p', path, '-c', 'nginx.conf'], { stdio: 'inherit' });
  const exited = once(nginx, 'close');
  onTestFinished(async () => {
    nginx.kill('SIGKILL');
    await exited;
    remove();
  });
  // It writes this once it listens.
  await expect.poll(() => existsSync(join(path, 'nginx.pid'))).toBe(true);
}
