import { once } from 'node:events';
import { createServer } from 'node:http';
import { generateKeyPairSync } from 'node:crypto';
import Provider from 'oidc-provider';

const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
  format: 'jwk',
});
const CLIENT = { client_id: 'gridhall', client_secret: 'a secret-with_marks.&=' };

/** A real provider on loopback. Its form takes any login, and an empty one means no. */
export async function startProvider() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = {
    issuer,
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    /** Every account has the same e-mail address, and these names. */
    names: {},
    idTokenSeconds: 600,
    stop() {
      server.closeAllConnections();
      server.close();
    },
    /** For the site at this address. */
    admit(siteUrl) {
      const oidc = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: [new URL('api/sign-on/callback', siteUrl).href] }],
        jwks: { keys: [KEY] },
        cookies: { keys: ['cookies'] },
        pkce: { required: () => true },
        claims: { profile: ['name', 'email'] },
        features: { devInteractions: { enabled: false } },
        ttl: {
          IdToken: () => provider.idTokenSeconds,
          AccessToken: 600,
          Grant: 600,
          Interaction: 600,
          Session: 600,
        },
        findAccount: (_, sub) => ({
          accountId: sub,
          claims: () => ({ sub, name: provider.names[sub], email: 'same@example.com' }),
        }),
      });
      oidc.on('grant.success', () => provider.afterTokens?.());
      const handle = oidc.callback();
      server.on('request', (request, response) =>
        request.url.startsWith('/interaction/')
          ? interact(oidc, request, response)
          : handle(request, response),
      );
    },
  };
  return provider;
}

async function interact(oidc, request, response) {
  const accountId = new URL(request.url, oidc.issuer).searchParams.get('login');
  if (accountId === null) {
    response.setHeader('content-type', 'text/html');
    response.end('<form><input name="login" aria-label="Login"><button>Continue</button></form>');
  } else if (accountId === '') {
    await oidc.interactionFinished(request, response, { error: 'access_denied' });
  } else {
    const grant = new oidc.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid profile');
    const consent = { grantId: await grant.save() };
    await oidc.interactionFinished(request, response, { login: { accountId }, consent });
  }
}

/** Keeps cookies as a browser does, and follows no redirect by itself. */
export class CookieJar {
  cookies = new Map();

  async fetch(url, body) {
    const response = await fetch(url, {
      redirect: 'manual',
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        connection: 'close',
        cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '),
        ...(body && { 'content-type': 'application/json' }),
      },
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^(.*?)=([^;]*)/.exec(cookie);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  async json(url, body) {
    return (await this.fetch(url, body)).json();
  }

  async redirectOf(url) {
    return new URL((await this.fetch(url)).headers.get('location'), url);
  }

  /** Goes as far as the address by which the provider sends the browser back. */
  async visitProvider(siteUrl, login, next = '', choice = {}) {
    const { url } = await this.json(new URL('api/sign-on', siteUrl), { next, ...choice });
    const atProvider = new CookieJar();
    const form = await atProvider.redirectOf(url);
    return atProvider.redirectOf(await atProvider.redirectOf(`${form}?login=${login}`));
  }
}
