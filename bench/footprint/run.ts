// The memory and CPU time of each service, as its own process on Kafka and MongoDB, and what MongoDB stores.
// The chart's resources and the capacity plan come from it. Linux only.
// npx tsx bench/footprint/run.ts [PHOTOS SPOTS [FOLDER_OF_JPEGS]]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  InsightsServiceDefinition,
  PlannerServiceDefinition,
  ProfilingServiceDefinition,
  toDuration,
  VisionServiceDefinition,
} from '@forage/api';
import { Stack, startKafka, startMongodb } from '@forage/local-cluster';
import { CENTRAL_PARK_SIZED_SITE, simulateSite } from '@forage/simulator';
import { MongoClient } from 'mongodb';
import { plantSite, publishSite } from '../support/sites.ts';
import { type Usage, usageOf } from '../support/usage.ts';

const WALK_COUNT = 300;
const IMAGE_COUNT = 200;
const IDLE_SECONDS = 20;
/** For the stages' threads to end, and the heap to shrink. */
const SETTLE_SECONDS = 45;

const { seed, ...park } = CENTRAL_PARK_SIZED_SITE;
const [photoCount = park.photoCount, spotCount = park.spotCount] = process.argv.slice(2, 4).map(Number);
const imageFolder = process.argv.at(4);
const site = simulateSite({ seed, photoCount, spotCount, machineTags: true });
const siteId = 'park';

const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
const stack = await Stack.create({
  kafkaBrokers: kafka.brokers,
  mongodbUrl: mongodb.url,
  env: { FORAGE_VISION_WORKERS: '2' },
});
await stack.start();
const forage = stack.connect();
const client = await MongoClient.connect(mongodb.url);

async function measure(phase: string, work: () => Promise<unknown>): Promise<void> {
  const usages = (): Usage[] => stack.services.map(({ process }) => usageOf(process.pid!));
  const storedBytes = async (): Promise<number> => (await client.db('forage').stats()).dataSize as number;
  const [before, bytesBefore] = [usages(), await storedBytes()];
  await work();
  const rows = usages().map(({ cpuSeconds, peakMegabytes, residentMegabytes }, index) => [
    stack.services[index].role,
    {
      'CPU s': Number((cpuSeconds - before[index].cpuSeconds).toFixed(2)),
      'peak MiB': Math.round(peakMegabytes),
      'MiB at the end': Math.round(residentMegabytes),
    },
  ]);
  console.log(`${phase}: ${(((await storedBytes()) - bytesBefore) / 1e6).toFixed(1)} MB more in MongoDB`);
  console.table(Object.fromEntries(rows));
}

await measure(`Idle for ${IDLE_SECONDS} s`, () => sleep(IDLE_SECONDS * 1000));

const photos = [...site.photos()];
await measure(`Import of ${photoCount} simulated photos`, () => plantSite(forage, siteId, site, photos));

// Seldom, because answering the poll counts as ingestion's work.
await measure('Build', () => publishSite(forage, siteId, 1000));

await measure(`Idle for ${SETTLE_SECONDS} s more`, () => sleep(SETTLE_SECONDS * 1000));

await measure(`${WALK_COUNT} two-hour walks, and the site's character and topics`, async () => {
  await forage.to(InsightsServiceDefinition).getCharacter({ siteId });
  await forage.to(ProfilingServiceDefinition).listTopics({ siteId });
  const walk = { siteId, duration: toDuration(7200), localStartTime: '2030-05-01T11:00' };
  for (let index = 0; index < WALK_COUNT; index++) {
    const start = site.spots[index % spotCount].location;
    await forage.to(PlannerServiceDefinition).planWalk({ ...walk, start });
  }
});

if (imageFolder) {
  const names = readdirSync(imageFolder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => /\.jpe?g$/i.test(name)).slice(0, IMAGE_COUNT);
  await measure('Images', async () => {
    const images = files.map((name, index) => ({
      photoId: photos[index].photoId,
      content: readFileSync(join(imageFolder, name)),
    }));
    const stored = new Set<string>();
    while (images.length > 0) {
      const request = { siteId, images: images.splice(0, 20) };
      for (const { imageId } of (await forage.to(VisionServiceDefinition).uploadImages(request)).images)
        if (imageId) stored.add(imageId);
    }
    const [vision] = stack.replicasOf('vision');
    while ((await vision.metric('forage_images_embedded_total')) < stored.size) await sleep(1000);
    console.log(`${stored.size} of ${files.length} files are distinct images.`);
  });
}

await Promise.all([client.close(), stack.stop()]);
await Promise.all([kafka.remove(), mongodb.remove()]);
