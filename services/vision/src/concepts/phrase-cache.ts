import { hash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { HubOptions } from '../network/hub-file.ts';
import { DIMENSIONS, EMBEDDING_ID, WEIGHTS } from './concept-model.ts';

/** A worker's task stays short, and an added phrase costs only the last file. */
const PHRASES_PER_FILE = 128;

/** The phrases' embeddings, one after another. They take half a minute, and so are kept in the model folder. */
export async function cachedEmbeddings(
  phrases: string[],
  embed: (phrases: string[]) => Promise<Float32Array>,
  { modelFolder, onProgress }: HubOptions,
): Promise<Float32Array> {
  const all = new Float32Array(phrases.length * DIMENSIONS);
  for (let first = 0; first < phrases.length; first += PHRASES_PER_FILE) {
    const some = phrases.slice(first, first + PHRASES_PER_FILE);
    const name = hash('sha256', JSON.stringify([EMBEDDING_ID, some]));
    const path = join(modelFolder, WEIGHTS.repository, 'phrases', name);
    const bytes = new Uint8Array(all.buffer, 4 * first * DIMENSIONS, 4 * some.length * DIMENSIONS);
    const kept = await readFile(path).catch(() => undefined);
    if (kept?.length === bytes.length) {
      bytes.set(kept);
      continue;
    }
    onProgress?.(`Preparing the vocabulary of concepts: ${Math.round((100 * first) / phrases.length)}%`);
    all.set(await embed(some), first * DIMENSIONS);
    // The folder may be read-only.
    await save(path, bytes).catch(() => {});
  }
  return all;
}

async function save(path: string, bytes: Uint8Array): Promise<void> {
  const partPath = `${path}.${randomUUID()}.part`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partPath, bytes);
  await rename(partPath, path);
}
