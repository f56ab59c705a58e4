// What each table of format 1 becomes. Its hand-kept indexes and its leases are left behind.
import {
  Build,
  DeadLetter,
  Erasure,
  Guide,
  ImageConcepts,
  ImagePatches,
  Manifest,
  Photo,
  PhotoImage,
  Site,
  StageRun,
  Thumbnail,
  Tombstone,
} from '@forage/api';
import { Collection, type DocumentOf, type Store, type Table } from '@forage/platform';
import { Catalog } from '../catalog.ts';
import { COMMON_SOURCE } from '../sources.ts';
import * as ingestion from '../tables/ingestion.ts';
import { GUIDES, MAP_CHUNKS } from '../tables/places.ts';
import * as vision from '../tables/vision.ts';
import * as work from '../tables/work.ts';
import { photographerHash } from '../tombstones.ts';
import type { Row } from './rows.ts';

export interface Conversion {
  from: string;
  rowsAtOnce: number;
  /** Passes over what an earlier, cut-off run has copied. */
  copy(rows: Row[]): Promise<void>;
}

const ROWS_AT_ONCE = { documents: 5000, images: 500, chunks: 8 };

/** In the order in which they must run. */
export function conversions(store: Store): Conversion[] {
  const catalog = new Catalog(store);
  const source = COMMON_SOURCE;

  /** @param finish Looks up what a row does not hold, and leaves out what was waiting to be deleted. */
  function convert<Document, KeyField extends keyof Document>(
    from: string,
    table: Table<Document, KeyField>,
    fieldsOf: (value: Uint8Array, keyParts: string[]) => NoInfer<Partial<Document>>,
    finish: (documents: Document[]) => Promise<NoInfer<Document>[]> = async (documents) => documents,
  ): Conversion {
    return {
      from,
      rowsAtOnce: ROWS_AT_ONCE[table.blob === 'bytes' ? 'chunks' : table.blob ? 'images' : 'documents'],
      async copy(rows) {
        const documents = await finish(
          rows.map(({ key, value }) => table.complete(fieldsOf(value, key.split('/')))),
        );
        await new Collection(store, table).insertMany(documents as DocumentOf<typeof table>[]);
      },
    };
  }

  const ofImage = ([image, ...model]: string[]): { imageId: string; modelId: string } => ({
    imageId: image.slice('image:'.length),
    modelId: model.join('/'),
  });
  const ofStage = ([siteId, version, stage]: string[]): {
    siteId: string;
    version: number;
    stage: string;
  } => ({
    siteId,
    version: Number(version),
    stage,
  });
  async function inUse<Image extends { imageId: string }>(images: Image[]): Promise<Image[]> {
    const uses = await Promise.all(images.map(({ imageId }) => catalog.photoImages.list({ imageId })));
    return images.filter((_, index) => uses[index].length > 0);
  }

  return [
    convert('guides', GUIDES, (value) => Guide.decode(value)),
    convert('sites', ingestion.SITES, (value) => ({ ...Site.decode(value), source })),
    convert('deleted_sites', ingestion.DELETED_SITES, (value, [siteId]) => ({
      ...Site.decode(value),
      siteId,
      source,
    })),
    convert('tombstones', ingestion.TOMBSTONES, (value, [number]) => ({
      ...Tombstone.decode(value),
      number: Number(number),
    })),
    convert('erasures', ingestion.ERASURES, (value) => {
      const erasure = Erasure.decode(value);
      // A site's deletion starts over, since only its first step asks places to delete the guide and the ways.
      if (!erasure.photographerHash) erasure.sites[0].cleanVersion = 0;
      return erasure;
    }),
    convert(
      'photos',
      ingestion.PHOTOS,
      (value, [siteId]) => ({ ...Photo.decode(value), siteId, source }),
      async (photos) => {
        await catalog.tombstones.refresh();
        // An unfinished erasure has only the hash of an id, by which it could not find these photos later.
        const erasures = await new Collection(store, ingestion.ERASURES).list();
        const isErasing = ({ userId }: Photo): boolean =>
          erasures.some((erasure) => erasure.photographerHash === photographerHash(userId));
        return photos.filter((photo) => !catalog.tombstones.hides(photo) && !isErasing(photo));
      },
    ),
    convert('presences', ingestion.FORMER_PHOTOGRAPHERS, (_, [siteId, hash]) => ({
      siteId,
      source,
      photographerHash: hash,
    })),
    convert(
      'photo_images',
      vision.PHOTO_IMAGES,
      (value, [siteId]) => ({ ...PhotoImage.decode(value), siteId, source }),
      async (links) => {
        const photos = await catalog.photos.getMany(links);
        return links.flatMap((link, index) =>
          photos[index] ? { ...link, photographerHash: photographerHash(photos[index].userId) } : [],
        );
      },
    ),
    convert(
      'thumbnails',
      vision.THUMBNAILS,
      (value, key) => ({ ...Thumbnail.decode(value), ...ofImage(key) }),
      inUse,
    ),
    convert(
      'image_patches',
      vision.IMAGE_PATCHES,
      (value, key) => ({ ...ImagePatches.decode(value), ...ofImage(key) }),
      inUse,
    ),
    convert(
      'image_concepts',
      vision.IMAGE_CONCEPTS,
      (value, key) => ({ ...ImageConcepts.decode(value), ...ofImage(key) }),
      inUse,
    ),
    convert('builds', ingestion.BUILDS, (value) => Build.decode(value)),
    convert('stage_runs', work.STAGE_RUNS, (value, key) => ({ ...StageRun.decode(value), ...ofStage(key) })),
    convert('manifests', work.MANIFESTS, (value, key) => ({ ...Manifest.decode(value), ...ofStage(key) })),
    convert('artifact_chunks', work.ARTIFACT_CHUNKS, (bytes, [siteId, version, stage, checksum, index]) => ({
      siteId,
      version: Number(version),
      name: `${stage}/${checksum}`,
      index: Number(index),
      bytes,
    })),
    convert('way_chunks', MAP_CHUNKS, (bytes, [siteId, name, index]) => ({
      siteId,
      name,
      index: Number(index),
      bytes,
    })),
    convert('sweeps', work.SWEEPS, (_, [siteId, sweeper, requestId]) => ({ siteId, sweeper, requestId })),
    convert('dead_letters', ingestion.DEAD_LETTERS_WAITING, (value) => DeadLetter.decode(value)),
    convert('resolved_dead_letters', ingestion.DEAD_LETTERS_RESOLVED, (_, key) => ({
      deadLetterId: key.join('/'),
    })),
  ];
}
