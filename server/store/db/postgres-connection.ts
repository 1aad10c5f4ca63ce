import { Socket } from 'node:net';
import pg from 'pg';

const CONNECT_MS = 5000;

/** What to change, by the message of the error that `pg` or Node gives. */
const REMEDIES: [RegExp, string][] = [
  [/Invalid URL/, 'name one host, and percent-encode any # / ? or @ in the password'],
  [/does not support SSL/, 'turn on TLS in PostgreSQL, or set sslmode=disable'],
  [/altnames/, 'use the name in its certificate, or set sslmode=verify-ca'],
  [/self.signed|unable to (verify|get)/, 'set sslrootcert to the file of its authority'],
  [/unsupported startup parameter/, 'the pooler refuses that parameter, so take it out'],
];

const isAboutTls = (error: unknown): boolean => /SSL|TLS|encryption/.test(String(error));

/**
 * A client that is connected as psql would be, and the settings that got it there. It gives up on a
 * connection that has carried nothing for `silenceMs`; 0 means never.
 */
export async function connectPostgres(
  url: string,
  silenceMs: number,
): Promise<{ client: pg.Client; config: pg.ClientConfig }> {
  const refusals: unknown[] = [];
  for (const connectionString of connectionStrings(url)) {
    const config = {
      connectionString,
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: CONNECT_MS,
      stream: () => impatientSocket(silenceMs),
    };
    try {
      // Unheard, the error of a connection that breaks would end the process.
      const client = new pg.Client(config).on('error', () => undefined);
      await client.connect();
      return { client, config };
    } catch (error) {
      if (!isAboutTls(error)) throw withRemedy(error);
      refusals.push(error);
    }
  }
  throw withRemedy(refusals[0]);
}

/** The ways to try, in order. `pg` takes the last value of a parameter, and has no fallback of its own. */
function connectionStrings(url: string): string[] {
  const query = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  const withMode = (mode: string): string =>
    `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&sslmode=${mode}`;
  // Without a file, Node trusts the public authorities.
  if (query.get('sslrootcert') === 'system') return [`${withMode('verify-full')}&sslrootcert=`];

  const mode = query.get('sslmode') ?? process.env.PGSSLMODE;
  if (!mode && [...query.keys()].some((name) => name.startsWith('ssl'))) return [url];
  switch (mode) {
    case undefined:
    case '':
    case 'allow':
      return ['disable', 'require'].map(withMode);
    case 'prefer':
      return ['require', 'disable'].map(withMode);
    case 'no-verify':
      return [withMode('prefer')];
    case 'verify-ca':
      return [withMode(query.has('sslrootcert') ? mode : 'verify-full')];
    default:
      return [withMode(mode)];
  }
}

/** TCP's keepalive is not enough: a proxy answers it, and it is not sent while data waits. */
function impatientSocket(silenceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silenceMs, () => {
    const message = `The connection was silent for ${silenceMs / 1000} s`;
    socket.destroy(Object.assign(new Error(message), { code: 'ETIMEDOUT' }));
  });
}

function withRemedy(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const remedy = REMEDIES.find(([pattern]) => pattern.test(error.message))?.[1];
  return remedy ? new Error(`${error.message}; ${remedy}`, { cause: error }) : error;
}
