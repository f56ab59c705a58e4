// A whole build of a simulated site whose photos are all embedded, by the built command. The embeddings are those
// of a few hundred crops of real photos, dealt out again and again. It needs 10 kB of disk a photo.
//
//   npx tsx bench/vision/rebuild.ts [PHOTOS]
import { hash } from 'node:crypto';
import { type Photo, PhotoServiceDefinition } from '@forage/api';
import { IMAGE_CONCEPTS, IMAGE_PATCHES, PHOTO_IMAGES } from '@forage/catalog/tables/vision';
import { Collection } from '@forage/platform';
import { CENTRAL_PARK_SIZED_SITE, simulateSite } from '@forage/simulator';
import { findConceptModel } from '../../services/vision/src/concepts/concept-model.ts';
import { findModel } from '../../services/vision/src/network/models.ts';
import { readVisionSettings } from '../../services/vision/src/settings.ts';
import { openScratchCatalog } from '../support/catalog.ts';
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
const conceptModel = findConceptModel(readVisionSettings());
const scratch = scratchFolder();
const server = await startServer(scratch);
const { store } = await openScratchCatalog(scratch);

async function stock(photos: Photo[]): Promise<void> {
  const newSite = { area: { bounds: site.bounds } };
  await server.connection.to(PhotoServiceDefinition).importPhotos({ siteId: 'park', newSite, photos });
  const links = photos.map(({ photoId }) =>
    PHOTO_IMAGES.complete({ siteId: 'park', source: 'park', photoId, imageId: hash('sha256', photoId) }),
  );
  const results = links.map(({ imageId }, index) => ({
    imageId,
    modelId,
    embeddings: Buffer.from(crops[index % crops.length]),
    concepts: [{ label: `concept ${index % crops.length}`, score: 0.5 }],
    failureReason: '',
    flaw: 0,
  }));
  await new Collection(store, PHOTO_IMAGES).insertMany(links);
  await new Collection(store, IMAGE_PATCHES).insertMany(results);
  await new Collection(store, IMAGE_CONCEPTS).insertMany(results);
  if (!conceptModel) return;
  const recognized = results.map((result) => ({ ...result, modelId: conceptModel.modelId }));
  await new Collection(store, IMAGE_CONCEPTS).insertMany(recognized);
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
