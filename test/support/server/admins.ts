import { JsonClient } from './json-client.ts';

export const PASSWORD = 'correct horse';

export async function joinWithAccount(url, name) {
  const client = await JsonClient.join(url, { name });
  await client.request('PUT', 'api/players/me/password', { password: PASSWORD });
  return client;
}

export async function adminLinkOf({ process: { output } }) {
  while (!/admin#\S+\n/.test(output.stdout)) await new Promise(setImmediate);
  return new URL(/\S+admin#\S+/.exec(output.stdout)[0]);
}

/** By the link that a built server has printed. */
export async function becomeAdmin(server, client) {
  const secret = (await adminLinkOf(server)).hash.slice(1);
  await client.request('POST', 'api/first-admin', { secret });
  return client;
}

/** The code of a refusal, or else the status. */
export const outcomeOf = async (asking) => {
  const { status, body } = await asking;
  return body.error?.code ?? status;
};
