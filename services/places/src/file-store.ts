import { hash } from 'node:crypto';
import type { Guide } from '@forage/api';
import { listDerivedFiles, PlaceFiles } from '@forage/catalog';
import { MAP_CHUNKS, PLACE_FILES } from '@forage/catalog/tables/places';
import { type BlobId, Blobs, Collection, type DocumentOf, type Store } from '@forage/platform';

/** Until then, a file that no guide names may belong to a change that is still under way. */
export const ABANDONED_AFTER_MS = 24 * 3600 * 1000;

type FileRecord = DocumentOf<typeof PLACE_FILES>;

/** The files of the places service, as their owner has them. */
export class FileStore extends PlaceFiles {
  protected override readonly records: Collection<typeof PLACE_FILES>;
  /** Also holds the ways that release 0.1.0 stored, which have no record. */
  readonly siteBlobs: Blobs;

  constructor(store: Store) {
    super(store);
    this.records = new Collection(store, PLACE_FILES);
    this.siteBlobs = new Blobs(store, MAP_CHUNKS);
  }

  /** The first complete result wins. */
  async save(file: BlobId, bytes: Uint8Array): Promise<void> {
    const record = {
      ...file,
      checksum: hash('sha256', bytes),
      sizeBytes: bytes.length,
      createTime: new Date(),
    };
    await this.blobsOf(file).save(blobOf(record), bytes);
    if (await this.records.insert(record)) return;
    if ((await this.records.get(file))?.checksum !== record.checksum)
      await this.blobsOf(file).delete(blobOf(record));
  }

  /** A site's files, the newest first. */
  async list(siteId: string): Promise<FileRecord[]> {
    return (await this.records.list({ siteId })).sort((a, b) => Number(b.createTime) - Number(a.createTime));
  }

  /** Drops what a guide needed that the present one does not, and whatever was abandoned. */
  async dropUnused(former: Guide, present: Guide): Promise<void> {
    const { siteId } = present;
    const [before, now] = [namesIn(former), namesIn(present)];
    const isAbandoned = ({ createTime }: FileRecord): boolean =>
      Date.now() - Number(createTime) > ABANDONED_AFTER_MS;
    const files = await this.list(siteId);
    await this.drop(
      files.filter((file) => !now.has(file.name) && (before.has(file.name) || isAbandoned(file))),
    );
    if (former.map && !now.has(former.map.mapId))
      await this.siteBlobs.delete({ siteId, version: 0, name: former.map.mapId });
  }

  async drop(files: FileRecord[]): Promise<void> {
    await this.records.delete(files);
    for (const file of files) await this.blobsOf(file).delete(blobOf(file));
  }

  async dropSite(siteId: string): Promise<void> {
    await this.drop(await this.list(siteId));
    await this.siteBlobs.delete({ siteId });
  }
}

function blobOf({ siteId, version, name, checksum }: FileRecord): BlobId {
  return { siteId, version, name: `${name}/${checksum}` };
}

function namesIn(guide: Guide): Set<string | undefined> {
  const { siteId, map, elevation, landmarks } = guide;
  const derived = listDerivedFiles({ siteId, version: 0 }, guide).map(({ name }) => name);
  return new Set([map?.mapId, elevation?.elevationId, landmarks?.landmarksId, ...derived]);
}
