// A whole build of a simulated site whose photos are all embedded, by the built command. The embeddings are those
// of a few hundred crops of real photos, dealt out again and again. It needs 10 kB of disk a photo.
//
//   npx tsx bench/vision/rebuild.ts [PHOTOS]
import { createHash } from 'node:crypto';
import {
  encode,
  ImageConcepts,
  ImagePatches,
  type Photo,
  PhotoImage,
  PhotoServiceDefinition,
} from '@forage/api';
import { Catalog, photoKey, PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { CENTRAL_PARK_SIZED_SITE, simulateSite } from '@forage/simulator';
import { resultKey, TABLES } from '../../services/vision/src/images/image-store.ts';
import { findModel } from '../../services/vision/src/network/models.ts';
import { readVisionSettings } from '../../services/vision/src/settings.ts';
import { timeCommand } from '../support/command.ts';
import { rounded } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startServer } from '../support/server.ts';
import { patchesOfCrops } from './support.ts';

const BATCH_PHOTOS = 2000;

const photoCount = Number(process.argv[2] ?? CENTRAL_PARK_SIZED_SITE.photoCount);
const site = simulateSite({ ...CENTRAL_PARK_SIZED_SITE, photoCount });
const crops = await patchesOfCrops(400);
const { modelId } = await findModel(readVisionSettings().visionModel);
const scratch = scratchFolder();
const server = await startServer(scratch);
const store = await openStore({ ...readConfig(PLATFORM_SETTINGS, { data: scratch }), resident: false });

async function stock(photos: Photo[]): Promise<void> {
  const newSite = { area: { bounds: site.bounds } };
  await server.connection.to(PhotoServiceDefinition).importPhotos({ siteId: 'park', newSite, photos });
  const links = photos.map(({ photoId }) =>
    PhotoImage.create({ photoId, imageId: createHash('sha256').update(photoId).digest('hex') }),
  );
  const byKey = new Map(links.map((link) => [photoKey('park', link.photoId), link]));
  await new Catalog(store).photoImages.updateMany([...byKey.keys()], (_, key) => byKey.get(key));
  const writeAll = (table: string, valueOf: (crop: number) => Buffer): Promise<unknown> =>
    store.write(
      table,
      links.map(({ imageId }, index) => ({
        key: resultKey(imageId, modelId),
        value: valueOf(index % crops.length),
        ifRevision: 0,
      })),
    );
  await writeAll(TABLES.patches, (crop) => encode(ImagePatches, { embeddings: Buffer.from(crops[crop]) }));
  await writeAll(TABLES.concepts, (crop) =>
    encode(ImageConcepts, { concepts: [{ label: `concept ${crop}`, score: 0.5 }], failureReason: '' }),
  );
}

const photos = [...site.photos()];
while (photos.length > 0) await stock(photos.splice(0, BATCH_PHOTOS));
await store.close();
await server.stop();

const { seconds, cpuSeconds, peakMegabytes } = timeCommand(['build', '--site', 'park', '--data', scratch]);
console.log(
  `${photoCount} simulated photos: ${rounded(seconds)} s, ${rounded(cpuSeconds)} CPU s, ` +
    `${Math.round(peakMegabytes)} MiB at most.`,
);
