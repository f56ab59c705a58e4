import { fetchOutside } from '@forage/download';

/** Within the time that kafkajs allows a login. */
const TIMEOUT_MS = 5000;
/** Of a token's life. A connection logs in again 10 seconds before its token ends, and must then get a new one. */
const REUSED_SHARE = 0.5;

export interface OauthClient {
  tokenUrl: string;
  id: string;
  secret: string;
  scope: string | undefined;
}

/** Tokens by OAuth's client credentials grant (RFC 6749, section 4.4). Connections share one while it is young. */
export function oauthTokens(client: OauthClient): () => Promise<{ value: string }> {
  let token: Promise<{ value: string }>;
  let renewMs = 0;
  const renew = async (): Promise<{ value: string }> => {
    let lifeSeconds = 0;
    renewMs = Infinity;
    try {
      const answer = await requestToken(client);
      lifeSeconds = Number(answer.expires_in) || 0;
      return { value: answer.access_token };
    } finally {
      renewMs = performance.now() + REUSED_SHARE * 1000 * lifeSeconds;
    }
  };
  return () => (performance.now() < renewMs ? token : (token = renew()));
}

async function requestToken({
  tokenUrl,
  id,
  secret,
  scope,
}: OauthClient): Promise<{ access_token: string; expires_in?: number }> {
  const response = await fetchOutside(tokenUrl, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${encodeURIComponent(id)}:${encodeURIComponent(secret)}`)}` },
    body: new URLSearchParams({ grant_type: 'client_credentials', ...(scope && { scope }) }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new Error(`the token endpoint cannot be reached: ${((error.cause ?? error) as Error).message}`);
  });
  const answer = (await response.json().catch(() => ({}))) as { access_token?: string; error?: string };
  if (!answer.access_token)
    throw new Error(`the token endpoint answered ${answer.error ?? `${response.status} without a token`}`);
  return { ...answer, access_token: answer.access_token };
}
