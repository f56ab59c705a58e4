// What the places service stores: a site's map, and what it computes from that for planners.
import { createHash, hash } from 'node:crypto';
import { ForageError, groupingKey, type Guide } from '@forage/api';
import { type BlobId, Blobs, type Store, View } from '@forage/platform';
import type { BuildId } from '../builds/stages.ts';
import { MAP_CHUNKS, PLACE_FILES } from '../tables/places.ts';
import { ARTIFACT_CHUNKS } from '../tables/work.ts';

/** Raise one when its result changes. What is stored under the old number is then computed again. */
const FORMATS = { sights: 3, network: 3, horizons: 2 };

/** An upload of a site, which belongs to no model version. */
export function uploadedFile(siteId: string, uploadId: string): BlobId {
  return { siteId, version: 0, name: uploadId };
}

/** What is computed for a version under a guide. Each name changes exactly when what it is made from does. */
export interface DerivedFiles {
  sights: BlobId;
  /** Only with a map. Every version of the site shares the network. */
  routes?: { network: BlobId; positions: BlobId };
  /** Only with a map. */
  horizons?: BlobId;
}

export function derivedFiles({ siteId, version }: BuildId, guide: Guide): DerivedFiles {
  const { map, elevation, landmarks, sightEdits } = guide;
  const keyOf = (...inputs: unknown[]): string => hash('sha256', JSON.stringify(inputs)).slice(0, 24);
  const sightsKey = keyOf(FORMATS.sights, map?.mapId, landmarks?.landmarksId, groupingKey(sightEdits));
  const networkKey = keyOf(FORMATS.network, map?.mapId, elevation?.elevationId);
  // Where a camera points does not depend on how an operator groups the spots.
  const horizonsKey = keyOf(
    FORMATS.horizons,
    FORMATS.sights,
    map?.mapId,
    landmarks?.landmarksId,
    elevation?.elevationId,
  );
  return {
    sights: { siteId, version, name: `sights/${sightsKey}` },
    routes: map && {
      network: { siteId, version: 0, name: `network/${networkKey}` },
      positions: { siteId, version, name: `positions/${networkKey}` },
    },
    horizons: map && { siteId, version, name: `horizons/${horizonsKey}` },
  };
}

export function listDerivedFiles(build: BuildId, guide: Guide): BlobId[] {
  const { sights, routes, horizons } = derivedFiles(build, guide);
  return [sights, routes?.network, routes?.positions, horizons].filter((file) => file !== undefined);
}

/** Guides with the same key differ only in what needs no computing, such as names and hours. */
export function geographyKey({ map, elevation, landmarks, sightEdits }: Guide): string {
  return [map?.mapId, elevation?.elevationId, landmarks?.landmarksId, groupingKey(sightEdits)].join('/');
}

/** Reads them. A file exists once its record does, and never changes. */
export class PlaceFiles {
  protected readonly records: View<typeof PLACE_FILES>;

  constructor(private readonly store: Store) {
    this.records = new View(store, PLACE_FILES);
  }

  async has(file: BlobId): Promise<boolean> {
    return (await this.records.get(file)) !== undefined;
  }

  /** Undefined when it is not stored. */
  async load(file: BlobId): Promise<Uint8Array | undefined> {
    const record = await this.records.get(file);
    if (!record) return undefined;
    const digest = createHash('sha256');
    const blob = { ...file, name: `${file.name}/${record.checksum}` };
    const bytes = await this.blobsOf(file).load(blob, record.sizeBytes, (chunk) => digest.update(chunk));
    if (bytes && digest.digest('hex') === record.checksum) return bytes;
    if (!(await this.has(file))) return undefined;
    const message = `The stored map or sights of site "${file.siteId}" are damaged; give it its map again, or build it again.`;
    throw new ForageError('DATA_LOSS', 'PLACES_CORRUPT', message);
  }

  /** What is derived from a version lies with its artifacts, and so is dropped with them. */
  protected blobsOf({ version }: BlobId): Blobs {
    return new Blobs(this.store, version > 0 ? ARTIFACT_CHUNKS : MAP_CHUNKS);
  }
}

export function guideChanged(siteId: string): ForageError {
  const message = `The map of site "${siteId}" changed while it was read; try again.`;
  return new ForageError('ABORTED', 'MAP_CHANGED', message);
}
