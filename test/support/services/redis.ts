import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from './free-port.ts';
import { redisPath } from './programs.ts';

/** A real Redis of the test's own, on a free loopback port, that keeps nothing on disk. */
export async function startRedis() {
  const port = await freePort();
  let child;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      child = spawn(redisPath, ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
        cwd: tmpdir(),
      });
      let output = '';
      child.stdout.on('data', (text) => (output += text));
      while (!output.includes('Ready to accept')) await once(child.stdout, 'data');
      redis.pid = child.pid;
    },
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'close');
    },
  };
  await redis.start();
  return redis;
}
