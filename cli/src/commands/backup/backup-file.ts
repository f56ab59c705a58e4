// A backup file is a signature, frames, and the SHA-256 of all that. A frame is its length in four bytes and then a
// gzipped ExportSiteResponse. The last frame holds the manifest.
import { createHash, randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { type FileHandle, open, rename } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import {
  type BackupBatch,
  type BackupManifest,
  encode,
  ExportSiteResponse,
  ForageError,
  MAX_REQUEST_BYTES,
} from '@forage/api';

const SIGNATURE = Buffer.from('Forage backup 1\n');
const LENGTH_BYTES = 4;
const DIGEST_BYTES = 32;
/** It holds personal data. */
const OWNER_ONLY = 0o600;

/** Writes beside the path and then renames, so that a failure leaves an earlier backup as it was. Returns the size. */
export async function writeBackupFile(
  path: string,
  pages: AsyncIterable<ExportSiteResponse>,
): Promise<number> {
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const file = await open(partial, 'wx', OWNER_ONLY);
  // Ctrl-C ends the process without unwinding this function.
  const removePartial = (): void => rmSync(partial, { force: true });
  process.once('exit', removePartial);
  try {
    const digest = createHash('sha256');
    const write = (bytes: Buffer): Promise<void> => (digest.update(bytes), file.appendFile(bytes));
    await write(SIGNATURE);
    for await (const page of pages) {
      if (!page.batch && !page.manifest) continue;
      const frame = await promisify(gzip)(encode(ExportSiteResponse, { ...page, nextPageToken: '' }), {
        level: 1,
      });
      const length = Buffer.alloc(LENGTH_BYTES);
      length.writeUInt32BE(frame.length);
      await write(Buffer.concat([length, frame]));
    }
    await file.appendFile(digest.digest());
    await file.sync();
    const { size } = await file.stat();
    await file.close();
    await rename(partial, path);
    return size;
  } finally {
    await file.close();
    process.off('exit', removePartial);
    removePartial();
  }
}

export interface Backup {
  manifest: BackupManifest;
  /** In the order of a restore. */
  batches: (Pick<BackupBatch, 'table' | 'phase' | 'documentCount'> & { read(): Promise<BackupBatch> })[];
}

/** Checks the whole file, and only then hands it to the work. No more than a frame of it is in memory. */
export async function withBackupFile<Result>(
  path: string,
  work: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  const file = await open(path);
  try {
    return await work(await check(file, path));
  } finally {
    await file.close();
  }
}

async function check(file: FileHandle, path: string): Promise<Backup> {
  const { size } = await file.stat();
  const damaged = new ForageError(
    'DATA_LOSS',
    'BACKUP_DAMAGED',
    `${path} is damaged or cut short; use another copy.`,
  );
  const bytesAt = async (start: number, length: number): Promise<Buffer> => {
    if (start + length > size || length > MAX_REQUEST_BYTES) throw damaged;
    return (await file.read(Buffer.alloc(length), 0, length, start)).buffer;
  };
  const pageIn = (frame: Buffer): Promise<ExportSiteResponse> =>
    promisify(gunzip)(frame, { maxOutputLength: MAX_REQUEST_BYTES })
      .then((bytes) => ExportSiteResponse.decode(bytes))
      .catch(() => Promise.reject(damaged));
  if (size < SIGNATURE.length || !SIGNATURE.equals(await bytesAt(0, SIGNATURE.length)))
    throw new ForageError(
      'INVALID_ARGUMENT',
      'NOT_A_BACKUP',
      `${path} is not a file that "forage backup" wrote.`,
    );

  const digest = createHash('sha256').update(SIGNATURE);
  const batches: Backup['batches'] = [];
  let manifest: BackupManifest | undefined;
  let end = SIGNATURE.length;
  while (!manifest) {
    const head = await bytesAt(end, LENGTH_BYTES);
    const [start, length] = [end + LENGTH_BYTES, head.readUInt32BE()];
    const frame = await bytesAt(start, length);
    digest.update(head).update(frame);
    end = start + length;
    const page = await pageIn(frame);
    manifest = page.manifest;
    if (page.batch) batches.push(entryOf(page.batch, reader(start, length)));
  }
  if (end + DIGEST_BYTES !== size || !digest.digest().equals(await bytesAt(end, DIGEST_BYTES))) throw damaged;
  return { manifest, batches: batches.sort((first, second) => first.phase - second.phase) };

  /** Made apart from the loop, whose frame it would otherwise keep in memory. */
  function reader(start: number, length: number): () => Promise<BackupBatch> {
    return async () => (await pageIn(await bytesAt(start, length))).batch!;
  }
}

function entryOf(
  { table, phase, documentCount }: BackupBatch,
  read: () => Promise<BackupBatch>,
): Backup['batches'][number] {
  return { table, phase, documentCount, read };
}
