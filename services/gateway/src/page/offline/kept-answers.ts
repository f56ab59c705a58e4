// Answers that stay on the device, for when Forage cannot be reached.
import { isUnreachable } from '../api/errors.ts';
import { storedToken } from '../api/token.ts';

/** By method, how many of its latest answers stay. No request of these holds a position. */
const KEPT_COUNTS: Record<string, number | undefined> = {
  ListSites: 5,
  GetGuide: 5,
  GetGround: 5,
  ListSpots: 50,
  ListSights: 50,
  GetThumbnail: 200,
  GetTile: 600,
};
/** A weak signal leaves a call hanging rather than failing it. */
const PATIENCE_MS = 8000;

const writes = new Set<Promise<unknown>>();
let hasFailedToWrite = false;

/** Keeps the answer to a call, or stands in for it with the one that was kept. */
export function keeping(method: string, body: string, answer: Promise<string>): Promise<string> {
  if (!isSecureContext || !KEPT_COUNTS[method]) return answer;
  const token = storedToken();
  const place = (): Promise<[Cache, string]> =>
    Promise.all([caches.open(`forage.${method}`), keyOf(token, body)]);
  const keep = async (text: string): Promise<void> => {
    // Signing out has emptied the device meanwhile.
    if (storedToken() !== token) return;
    const [cache, key] = await place();
    await cache.put(key, new Response(text));
  };
  // A failed call is reported by its caller, and a full disk is no reason to fail one.
  const write = answer.then(
    (text) => keep(text).catch(() => (hasFailedToWrite = true)),
    () => undefined,
  );
  writes.add(write);
  void write.then(() => writes.delete(write));
  return orKept(answer, async () => {
    const [cache, key] = await place();
    return (await cache.match(key))?.text();
  });
}

/** The fresh answer or, when Forage does not answer in time, the kept one if there is any. */
export async function orKept<Value>(
  fresh: Promise<Value>,
  recall: () => Value | undefined | Promise<Value | undefined>,
): Promise<Value> {
  const isAnswered = await new Promise<boolean>((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    fresh.then(
      () => resolve(true),
      (error: unknown) => resolve(!isUnreachable(error)),
    );
  });
  return isAnswered ? fresh : ((await recall()) ?? fresh);
}

/** False once the device has refused one. */
export async function answersAreWritten(): Promise<boolean> {
  await Promise.all(writes);
  return !hasFailedToWrite;
}

export async function trimKeptAnswers(): Promise<void> {
  for (const [method, count] of Object.entries(KEPT_COUNTS)) {
    const cache = await caches.open(`forage.${method}`);
    for (const request of (await cache.keys()).slice(0, -count!)) await cache.delete(request);
  }
}

/** An answer is found again only with the token that got it. */
async function keyOf(token: string | null, body: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(`${token} ${body}`));
  return Buffer.from(digest).toString('hex');
}
