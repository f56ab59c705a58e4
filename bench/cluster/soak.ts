// Imports, builds, plans and deletions against a cluster whose processes are killed at random. It fails when an
// acknowledged change is lost or a site cannot be built afterwards, and prints each service's memory over time.
//
//   npx tsx bench/cluster/soak.ts [MINUTES [SEED]]
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  BuildServiceDefinition,
  FeedServiceDefinition,
  ForageError,
  type LatLng,
  listAll,
  type Photo,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  toDuration,
} from '@forage/api';
import { type Service, Stack, startKafka, startMongodb } from '@forage/local-cluster';
import { Random } from '@forage/random';
import { simulateSite } from '@forage/simulator';
import { plantSite, publishSite } from '../support/sites.ts';
import { residentMegabytesOf } from './bench.ts';

interface Site {
  siteId: string;
  center: LatLng;
  unsent: Photo[];
  storedIds: string[];
}

const SITE_COUNT = 4;
const FIRST_PHOTOS = 2000;
const KILL_EVERY_MS = 15_000;

const [minutes = 10, seed = 1] = process.argv.slice(2).map(Number);
const random = new Random(seed);
const pick = <Item>(items: Item[]): Item => items[random.index(items.length)];

const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
const stack = await Stack.create({ kafkaBrokers: kafka.brokers, mongodbUrl: mongodb.url });
const counts: Record<string, number> = {};
const count = (what: string): void => {
  counts[what] = (counts[what] ?? 0) + 1;
};

/** As a careful client does: the same call again while the cluster is unavailable. */
async function patiently<Result>(call: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (ForageError.from(error).code !== 'UNAVAILABLE') throw error;
      count('retries');
      await sleep(500);
    }
  }
}

try {
  await stack.start();
  const forage = stack.connect();
  const sites: Site[] = [];
  for (let index = 0; index < SITE_COUNT; index++) {
    const center = { latitude: 40 + index, longitude: 10 };
    const site = simulateSite({
      seed: seed + index,
      photoCount: 60_000,
      spotCount: 15,
      bulkUploaderCount: 0,
      center,
    });
    const [siteId, unsent] = [`soak-${index}`, [...site.photos()]];
    const stored = unsent.splice(0, FIRST_PHOTOS);
    await plantSite(forage, siteId, site, stored);
    await publishSite(forage, siteId);
    sites.push({ siteId, center, unsent, storedIds: stored.map(({ photoId }) => photoId) });
  }

  const endMs = Date.now() + minutes * 60_000;
  const keepDoing = async (
    name: string,
    pauseMs: number,
    work: (site: Site) => Promise<unknown>,
  ): Promise<void> => {
    for (await sleep(pauseMs); Date.now() < endMs; await sleep(pauseMs))
      await work(pick(sites)).then(() => count(name));
  };
  const memory: Record<string, number | undefined>[] = [];
  const megabytesOf = async (service: Service): Promise<[string, number | undefined]> => [
    service.role,
    await residentMegabytesOf(service).catch(() => undefined),
  ];

  await Promise.all([
    keepDoing('imports', 500, async ({ siteId, unsent, storedIds }) => {
      const photos = unsent.splice(0, 20);
      await patiently(() => forage.to(PhotoServiceDefinition).importPhotos({ siteId, photos }));
      storedIds.push(...photos.map(({ photoId }) => photoId));
    }),
    keepDoing('deletions', 300, ({ siteId, storedIds }) => {
      const [photoId] = storedIds.splice(random.index(storedIds.length), 1);
      return patiently(() => forage.to(FeedServiceDefinition).deletePhoto({ siteId, photoId }));
    }),
    keepDoing('builds', 5000, ({ siteId }) =>
      patiently(() => forage.to(BuildServiceDefinition).createBuild({ siteId })),
    ),
    keepDoing('walks', 100, ({ siteId, center }) =>
      patiently(() =>
        forage.to(PlannerServiceDefinition).planWalk({ siteId, start: center, duration: toDuration(3600) }),
      ),
    ),
    keepDoing('kills', KILL_EVERY_MS, async () => {
      const service = pick(stack.services);
      await service.stop('SIGKILL');
      await service.start();
    }),
    keepDoing('memory readings', 55_000, async () =>
      memory.push(Object.fromEntries(await Promise.all(stack.services.map(megabytesOf)))),
    ),
  ]);
  console.table(memory);
  console.log(counts);

  for (const { siteId, storedIds } of sites) {
    const list = forage.to(PhotoServiceDefinition).listPhotos;
    const listed = await patiently(() =>
      listAll(
        (page) => list({ siteId, ...page }),
        (page) => page.photos,
      ),
    );
    if (!isDeepStrictEqual(listed.map(({ photoId }) => photoId).sort(), storedIds.sort())) {
      throw new Error(`${siteId} has ${listed.length} photos where ${storedIds.length} were acknowledged.`);
    }
    await publishSite(forage, siteId);
  }
  console.log('Every acknowledged change is stored, and every site builds.');
} finally {
  await stack.stop();
  await Promise.all([kafka.remove(), mongodb.remove()]);
}
