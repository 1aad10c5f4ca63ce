import * as oidc from 'openid-client';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { Settings } from '../../settings.ts';

const TIMEOUT_SECONDS = 10;

/** What the browser must bring back from the provider. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

/** The provider of single sign-on. It is asked only while someone signs in, so nothing else needs it. */
export class Provider {
  constructor(
    private readonly issuer: string,
    private readonly client: Pick<Settings, 'OIDC_CLIENT_ID' | 'OIDC_CLIENT_SECRET'>,
    private readonly onDown: (error: unknown) => void,
  ) {}

  /** Gives the address to send the browser to. */
  async begin(callback: string): Promise<{ url: string; checks: Checks }> {
    const [state, nonce] = [oidc.randomState(), oidc.randomNonce()];
    const verifier = oidc.randomPKCECodeVerifier();
    const url = oidc.buildAuthorizationUrl(await this.discover(), {
      ...{ state, nonce, redirect_uri: callback, scope: 'openid profile' },
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks: { state, nonce, verifier } };
  }

  /** `answer` is the callback's address, with the provider's query. The names are only suggestions. */
  async finish(answer: URL, checks: Checks): Promise<{ subject: string; names: unknown[] }> {
    const config = await this.discover();
    const tokens = await oidc.authorizationCodeGrant(config, answer, {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.verifier,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider sent no ID token');
    const profile = await oidc
      .fetchUserInfo(config, tokens.access_token, claims.sub)
      .catch(() => claims);
    const { name, preferred_username, given_name } = { ...profile, ...claims };
    return { subject: claims.sub, names: [name, given_name, preferred_username] };
  }

  /** Anew each time, so that nobody is sent to a provider that is down. */
  private async discover(): Promise<oidc.Configuration> {
    const { OIDC_CLIENT_ID: id = '', OIDC_CLIENT_SECRET: secret } = this.client;
    // Marked deprecated only to stand out. An operator who gives an http address means it.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const execute = this.issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
    const options = { execute, timeout: TIMEOUT_SECONDS };
    try {
      return await oidc.discovery(new URL(this.issuer), id, {}, clientAuth(secret), options);
    } catch (error) {
      this.onDown(error);
      throw new Refusal('provider_down', 'The provider of single sign-on does not answer');
    }
  }
}

/** In the body where the provider takes that, since some misread a secret in the header. */
function clientAuth(secret: string | undefined): oidc.ClientAuth {
  if (secret === undefined) return oidc.None();
  return (server, ...rest) => {
    const inBody = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    (inBody ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...rest);
  };
}
