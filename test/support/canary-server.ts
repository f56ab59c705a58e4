// A server that holds the canary, and what the tests of privacy ask it with.
import { GuideServiceDefinition, toDuration } from '@forage/api';
import { Connection } from '@forage/api/client';
import { afterAll } from 'vitest';
import { HOME, park, plantCanary } from './canary.ts';
import { TOKENS, tokensFile } from './credentials.ts';
import { serveForage } from './forage.ts';

const TOKEN_BY_SCOPES = { ...TOKENS, 'read,taste': 't'.repeat(20) };

export const siteId = 'park';
export const walk = { start: park.center, duration: toDuration(3600), localStartTime: '2027-05-01T10:00' };
export const reasonOf = (call: Promise<unknown>) =>
  call.then(
    () => 'OK',
    ({ reason }) => reason,
  );

export const connect = (address: string, token: string) =>
  new Connection(address, { headers: () => ({ authorization: `Bearer ${token}` }) });

/** With a connection for each kind of token. It stops after the file's tests. */
export async function serveCanary() {
  const lines = Object.entries(TOKEN_BY_SCOPES).map(
    ([scopes, token], index) => `app${index}:${scopes}:${token}`,
  );
  const server = await serveForage({
    env: { FORAGE_TOKENS_FILE: tokensFile(lines.join('\n')), FORAGE_HTTP_PORT: '0' },
  });
  const [reader, ingester, owner, taster] = Object.values(TOKEN_BY_SCOPES).map((token) =>
    connect(server.address, token),
  );
  afterAll(async () => {
    for (const connection of [reader, ingester, owner, taster]) connection.close();
    await server.stop();
  });
  await plantCanary(owner);
  await owner
    .to(GuideServiceDefinition)
    .excludePhotos({ siteId, photoIds: ['canary-excluded'], allowMissing: true });
  return { server, reader, ingester, owner, taster };
}

export function leaksIn(answer: unknown): string[] {
  const leaks: string[] = [];
  JSON.stringify(answer, (key, value) => {
    const isOfHome =
      (/^(latitude|north|south)$/.test(key) && Math.abs(value - HOME.latitude) < 0.005) ||
      (/^(longitude|east|west)$/.test(key) && Math.abs(value - HOME.longitude) < 0.005);
    if (isOfHome || (typeof value === 'string' && /canary|diary|user-\d/i.test(value)))
      leaks.push(`${key}: ${value}`);
    return value;
  });
  return leaks;
}
