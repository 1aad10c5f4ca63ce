import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../server/built-server.ts';
import { certify } from './certificate.ts';
import { freePort } from './free-port.ts';
import { UNPRIVILEGED } from './postgres.ts';
import { pgbouncerPath } from './programs.ts';

/** A pooler as providers run them: by transaction, and only over TLS, with a certificate of its own. */
export async function startPgBouncer(postgres) {
  const folder = temporaryFolder();
  chmodSync(folder.path, 0o755);
  const { cert, key } = certify(folder.path, 'localhost');
  const port = await freePort();
  const settings = `[databases]
    * = host=127.0.0.1 port=${postgres.port} user=test
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_type = any
    pool_mode = transaction
    server_round_robin = 1
    client_tls_sslmode = require
    client_tls_cert_file = ${cert}
    client_tls_key_file = ${key}`;
  const file = join(folder.path, 'pgbouncer.ini');
  writeFileSync(file, settings.replace(/^ +/gm, ''), { mode: 0o644 });
  const child = spawn(pgbouncerPath, [file], UNPRIVILEGED);
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  while (!output.includes('process up')) await once(child.stderr, 'data');
  return {
    port,
    cert,
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'close');
      folder.remove();
    },
  };
}
