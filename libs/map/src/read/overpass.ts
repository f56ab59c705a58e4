// Asks an Overpass server for a site's map, within the limits of its public instances:
// https://dev.overpass-api.de/overpass-doc/en/preface/commons.html
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { ForageError } from '@forage/api';
import { fetchOutside } from '@forage/download';
import { type Box, boxSize } from '@forage/geo';
import { MAP_MARGIN_METERS } from '../limits.ts';
import { halvesOf, widened } from './window.ts';

const MAX_SQUARE_KILOMETERS = 2500;
/** What a public instance allows one user in a day. */
const MAX_BYTES = 1e9;
/** The server's default. A query that declares more is less likely to be admitted. */
const QUERY_SECONDS = 180;
/** The server also queues a query, and the answer takes time to arrive. */
const TIMEOUT_MS = 15 * 60_000;
/** Before each further attempt. A slot cools down for up to several times as long as its last query ran. */
const WAIT_SECONDS = [30, 60, 120];
const BUSY: Record<number, string | undefined> = { 429: 'too many requests', 504: 'too busy' };
const USE_EXTRACT = "cut the map from a region's .osm.pbf file instead";

export interface OverpassSettings {
  /** The address of `interpreter`. */
  endpoint: string;
  userAgent: string;
  /** Resolves after that long. */
  wait: (seconds: number, cause: string) => Promise<void>;
  onProgress?: (byteCount: number) => void;
}

/** Saves everything in and around `bounds` as a file that `readMap` takes. It is one query. */
export async function downloadMap(bounds: Box, file: string, settings: OverpassSettings): Promise<void> {
  const box = widened(bounds, MAP_MARGIN_METERS);
  const { widthMeters, heightMeters } = boxSize(box);
  const squareKilometers = Math.ceil((widthMeters * heightMeters) / 1e6);
  if (squareKilometers > MAX_SQUARE_KILOMETERS)
    throw tooMuch(`The site covers ${squareKilometers} km², and a download at most ${MAX_SQUARE_KILOMETERS}`);
  try {
    await pipeline(counted(await ask(queryOf(box), settings), settings), createWriteStream(file));
  } catch (error) {
    if (error instanceof ForageError || 'path' in (error as object)) throw error;
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw unavailable(message || code!);
  }
}

/** Of relations it takes only areas, since a route or a border would bring half a country with it. */
function queryOf(box: Box): string {
  const selections = halvesOf(box).map(({ west, south, east, north }) => {
    const within = `(${[south, west, north, east].map((degrees) => degrees.toFixed(6)).join()})`;
    return `node${within};way${within};relation["type"="multipolygon"]${within};`;
  });
  return `[out:json][timeout:${QUERY_SECONDS}];(${selections.join('')});(._;>;);out body qt;`;
}

async function ask(query: string, settings: OverpassSettings): Promise<AsyncIterable<Uint8Array>> {
  for (let attempt = 0; ; attempt++) {
    const { ok, status, body } = await fetchOutside(settings.endpoint, {
      method: 'POST',
      headers: { 'user-agent': settings.userAgent },
      body: new URLSearchParams({ data: query }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (ok && body) return body;
    await body?.cancel();
    const cause = BUSY[status];
    if (!cause || attempt === WAIT_SECONDS.length) throw unavailable(cause ?? `HTTP ${status}`);
    await settings.wait(WAIT_SECONDS[attempt], cause);
  }
}

async function* counted(
  body: AsyncIterable<Uint8Array>,
  { onProgress }: OverpassSettings,
): AsyncGenerator<Uint8Array> {
  let byteCount = 0;
  for await (const chunk of body) {
    byteCount += chunk.length;
    if (byteCount > MAX_BYTES) throw tooMuch(`The site's map is over ${MAX_BYTES / 1e9} GB`);
    onProgress?.(byteCount);
    yield chunk;
  }
}

function tooMuch(problem: string): ForageError {
  return new ForageError('FAILED_PRECONDITION', 'TOO_LARGE_TO_DOWNLOAD', `${problem}; ${USE_EXTRACT}.`);
}

function unavailable(cause: string): ForageError {
  const message = `Overpass gave no answer (${cause}); try again later, or ${USE_EXTRACT}.`;
  return new ForageError('UNAVAILABLE', 'OVERPASS_UNAVAILABLE', message);
}
