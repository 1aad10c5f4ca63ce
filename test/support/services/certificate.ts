import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';

/** Writes a self-signed certificate and its key into a folder, and gives their paths. */
export function certify(folder, host) {
  const [cert, key] = ['fullchain.pem', 'privkey.pem'].map((name) => join(folder, name));
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${host}`.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  chmodSync(key, 0o644);
  return { cert, key };
}
