import { setTimeout as sleep } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import { fetchOutside } from '@forage/download';
import { secondsUntil } from '@forage/formats/photos';
import { MAX_SENT_BYTES, tooLargeToSend } from './image-file.ts';

const MAX_ATTEMPTS = 3;
const MAX_WAIT_SECONDS = 300;
/** Between the starts of two requests to one host. */
const LEAST_GAP_MS = 100;
const TIMEOUT_MS = 60_000;
/** A host that fails this many images in a row is left alone for the rest of the run. */
const MAX_FAILURES_IN_A_ROW = 5;
/** Flickr answers for a deleted photo with a redirect to this picture. */
const PLACEHOLDER = /\/photo_unavailable[^/]*$/;

interface Host {
  /** Settles when its last request has. */
  queue: Promise<unknown>;
  notBeforeMs: number;
  failuresInARow: number;
}

const gone = (): ForageError => new ForageError('NOT_FOUND', 'IMAGE_GONE', 'The link is dead.');
const notDownloaded = (): ForageError =>
  new ForageError('UNAVAILABLE', 'IMAGE_NOT_DOWNLOADED', 'The server gave no image.');

/** Fetches images with a User-Agent, one at a time from each host, and waiting when told to. */
export class Downloader {
  readonly #hosts = new Map<string, Host>();

  constructor(private readonly userAgent: string) {}

  /** Rejects with the reason that a report gives for the image. */
  download(address: string): Promise<Buffer> {
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol)) return Promise.reject(gone());
    const host = this.#hosts.get(url.host) ?? { queue: Promise.resolve(), notBeforeMs: 0, failuresInARow: 0 };
    this.#hosts.set(url.host, host);
    const downloading = host.queue.then(() => this.#downloadWithRetries(url, host));
    host.queue = downloading.then(
      () => {},
      () => {},
    );
    return downloading;
  }

  async #downloadWithRetries(url: URL, host: Host): Promise<Buffer> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS && host.failuresInARow < MAX_FAILURES_IN_A_ROW; attempt++) {
      await sleep(Math.max(0, host.notBeforeMs - Date.now()));
      host.notBeforeMs = Date.now() + LEAST_GAP_MS;
      const answer = await this.#request(url);
      if ('content' in answer || 'refusal' in answer) {
        host.failuresInARow = 0;
        if ('refusal' in answer) throw answer.refusal;
        return answer.content;
      }
      const waitSeconds = answer.waitSeconds ?? 2 ** (attempt - 2);
      if (waitSeconds > MAX_WAIT_SECONDS) host.failuresInARow = Infinity;
      host.notBeforeMs = Math.max(host.notBeforeMs, Date.now() + 1000 * waitSeconds);
    }
    host.failuresInARow++;
    throw notDownloaded();
  }

  /** A refusal is about this image, and final. Anything else without content may pass. */
  async #request(
    url: URL,
  ): Promise<{ content: Buffer } | { refusal: ForageError } | { waitSeconds?: number }> {
    try {
      const headers = {
        'User-Agent': this.userAgent,
        Accept: 'image/jpeg, image/png, image/webp, */*;q=0.1',
      };
      const response = await fetchOutside(url, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
      const { ok, status, body } = response;
      if (ok && !PLACEHOLDER.test(response.url)) return { content: await readAll(body ?? []) };
      await body?.cancel();
      if (status === 429 || status >= 500)
        return { waitSeconds: secondsUntil(response.headers.get('Retry-After')) };
      return { refusal: ok || status === 404 || status === 410 ? gone() : notDownloaded() };
    } catch (error) {
      return error instanceof ForageError ? { refusal: error } : {};
    }
  }
}

async function readAll(body: AsyncIterable<Uint8Array> | never[]): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body) {
    length += chunk.length;
    if (length > MAX_SENT_BYTES) throw tooLargeToSend();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
