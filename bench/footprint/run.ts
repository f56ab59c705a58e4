// The memory and CPU time of each service, as its own process on Kafka and MongoDB, and what MongoDB stores.
// The chart's resources and the capacity plan come from it. Linux only.
// npx tsx bench/footprint/run.ts [PHOTOS SPOTS [FOLDER_OF_JPEGS]]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BuildServiceDefinition,
  BuildState,
  InsightsServiceDefinition,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  ProfilingServiceDefinition,
  SiteServiceDefinition,
  toDuration,
  VisionServiceDefinition,
} from '@forage/api';
import { Stack, startKafka, startMongodb } from '@forage/local-cluster';
import { CENTRAL_PARK_SIZED_SITE, simulateSite } from '@forage/simulator';
import { MongoClient } from 'mongodb';

const WALK_COUNT = 300;
const IMAGE_COUNT = 200;
const IDLE_SECONDS = 20;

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

/** A process with its worker processes. Those that have ended count in its CPU time only. */
function usageOf(pid: number): { cpuSeconds: number; peakMebibytes: number } {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  // Its own user and system time, and that of its ended children, in hundredths of a second.
  const ticks = read('stat').split(') ')[1].split(' ').slice(11, 15).map(Number);
  const usage = {
    cpuSeconds: ticks.reduce((sum, each) => sum + each) / 100,
    peakMebibytes: Math.round(Number(/VmHWM:\s+(\d+)/.exec(read('status'))![1]) / 1024),
  };
  for (const child of read(`task/${pid}/children`).match(/\d+/g) ?? []) {
    const { cpuSeconds, peakMebibytes } = usageOf(Number(child));
    usage.cpuSeconds += cpuSeconds;
    usage.peakMebibytes += peakMebibytes;
  }
  return usage;
}

async function measure(phase: string, work: () => Promise<unknown>): Promise<void> {
  const usages = (): ReturnType<typeof usageOf>[] =>
    stack.services.map(({ process }) => usageOf(process.pid!));
  const storedBytes = async (): Promise<number> => (await client.db('forage').stats()).dataSize as number;
  const [before, bytesBefore] = [usages(), await storedBytes()];
  await work();
  const rows = usages().map(({ cpuSeconds, peakMebibytes }, index) => [
    stack.services[index].role,
    { 'CPU s': Number((cpuSeconds - before[index].cpuSeconds).toFixed(2)), 'peak MiB': peakMebibytes },
  ]);
  console.log(`${phase}: ${(((await storedBytes()) - bytesBefore) / 1e6).toFixed(1)} MB more in MongoDB`);
  console.table(Object.fromEntries(rows));
}

await measure(`Idle for ${IDLE_SECONDS} s`, () => sleep(IDLE_SECONDS * 1000));

const photos = [...site.photos()];
await measure(`Import of ${photoCount} simulated photos`, async () => {
  await forage.to(SiteServiceDefinition).createSite({ site: { siteId, area: { bounds: site.bounds } } });
  for (let first = 0; first < photos.length; first += 5000)
    await forage
      .to(PhotoServiceDefinition)
      .importPhotos({ siteId, photos: photos.slice(first, first + 5000) });
});

await measure('Build', async () => {
  const builds = forage.to(BuildServiceDefinition);
  let build = await builds.createBuild({ siteId });
  for (; build.state === BuildState.RUNNING; await sleep(1000)) build = await builds.getBuild(build);
  if (build.state !== BuildState.PUBLISHED) throw new Error(build.failure?.message);
});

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
