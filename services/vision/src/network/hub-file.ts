import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import { fetchOutside } from '@forage/download';
import type { VisionSettings } from '../settings.ts';

const ATTEMPTS = 3;
const RETRY_DELAY_MS = 500;
/** A build waits for its models, so a hub that has gone quiet is given up. */
const MAX_SILENCE_SECONDS = 30;
const BYTES_PER_PROGRESS_LINE = 100e6;
/** A download that has not grown for this long was left by a process that was killed. */
const ABANDONED_AFTER_MS = 600_000;

/** One exact file of a model hub. */
export interface HubFile {
  repository: string;
  revision: string;
  name: string;
  sizeBytes: number;
  sha256: string;
}

export interface HubOptions extends Pick<
  VisionSettings,
  'modelFolder' | 'modelHub' | 'hubCache' | 'hubToken'
> {
  onProgress?: (line: string) => void;
  signal?: AbortSignal;
}

export async function checksumOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash);
  return hash.digest('hex');
}

/** The file's path if this machine has it whole: in the model folder, or where Hugging Face's own clients keep it. */
export async function findFile(file: HubFile, options: HubOptions): Promise<string | undefined> {
  const { repository, revision, name } = file;
  const cached = `models--${repository.replace('/', '--')}/snapshots/${revision}/${name}`;
  for (const path of [join(options.modelFolder, repository, name), join(options.hubCache, cached)])
    if (existsSync(path) && (await checksumOfFile(path)) === file.sha256) return path;
  return undefined;
}

/** The path of the file, which is fetched to the model folder unless this machine has it. */
export async function obtainFile(file: HubFile, options: HubOptions): Promise<string> {
  const { modelFolder, modelHub, signal } = options;
  const path = join(modelFolder, file.repository, file.name);
  const url = `${modelHub.replace(/\/$/, '')}/${file.repository}/resolve/${file.revision}/${file.name}`;
  for (let attempt = 1; ; attempt++) {
    try {
      const found = await findFile(file, options);
      if (found) return found;
      await download(url, file, path, options);
      return path;
    } catch (error) {
      if (attempt === ATTEMPTS) {
        const { message: fault } = ((error as Error).cause ?? error) as Error;
        const message = `The model ${file.repository} cannot be fetched (${fault}); try again, or save ${url} as "${path}".`;
        throw new ForageError('FAILED_PRECONDITION', 'MODEL_UNAVAILABLE', message);
      }
      await sleep(attempt * RETRY_DELAY_MS, undefined, { signal });
    }
  }
}

export function isUnavailable(error: unknown): boolean {
  return error instanceof ForageError && error.reason === 'MODEL_UNAVAILABLE';
}

async function download(
  url: string,
  file: HubFile,
  path: string,
  { hubToken, onProgress, signal }: HubOptions,
): Promise<void> {
  const subject = `${file.repository}/${file.name} (${(file.sizeBytes / 1e6).toFixed(1)} MB)`;
  const silence = new AbortController();
  const timer = setTimeout(
    () => silence.abort(new Error(`the hub sent nothing for ${MAX_SILENCE_SECONDS} seconds`)),
    1000 * MAX_SILENCE_SECONDS,
  ).unref();
  const stepCount = Math.ceil(file.sizeBytes / BYTES_PER_PROGRESS_LINE);
  async function* measured(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let [receivedBytes, reportedStep] = [0, -1];
    for await (const chunk of chunks) {
      timer.refresh();
      receivedBytes += chunk.length;
      if (receivedBytes > file.sizeBytes) throw new Error('the file is longer than expected');
      const step = Math.floor((stepCount * receivedBytes) / file.sizeBytes);
      if (step > reportedStep) onProgress?.(`Fetching ${subject}: ${Math.round((100 * step) / stepCount)}%`);
      reportedStep = step;
      yield chunk;
    }
  }
  await mkdir(dirname(path), { recursive: true });
  await removeAbandonedParts(dirname(path));
  // A redirect to another origin, such as the hub's file servers, drops this header.
  const headers = hubToken ? { authorization: `Bearer ${hubToken}` } : undefined;
  // Several processes may share the folder, so each writes a file of its own and renames it.
  const partPath = `${path}.${randomUUID()}.part`;
  try {
    const response = await fetchOutside(url, {
      headers,
      signal: AbortSignal.any([silence.signal, ...(signal ? [signal] : [])]),
    });
    if (!response.ok) throw new Error(`the hub answered ${response.status}`);
    await writeFile(partPath, measured(response.body!));
    if ((await checksumOfFile(partPath)) !== file.sha256) throw new Error('its checksum is wrong');
    await rename(partPath, path);
  } finally {
    clearTimeout(timer);
    await rm(partPath, { force: true });
  }
}

async function removeAbandonedParts(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => each.endsWith('.part'))) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS)
      await rm(join(folder, name), { force: true });
  }
}
