import { setTimeout as sleep } from 'node:timers/promises';
import {
  BuildServiceDefinition,
  BuildState,
  type Photo,
  PhotoServiceDefinition,
  SiteServiceDefinition,
} from '@forage/api';
import { Connection } from '@forage/api/client';
import { Service, Stack, type StackOptions, temporaryFolder } from '@forage/local-cluster';
import type { SimulatedSite } from '@forage/simulator';

const BATCH_PHOTOS = 2000;
const BATCHES_IN_FLIGHT = 2;

export interface Bench {
  stack: Stack;
  /** The cluster's gateway, and one process on a data folder. */
  modes: Record<'cluster' | 'embedded', Connection>;
  stop(): Promise<void>;
}

/** Both with their default settings. */
export async function startBench(servers: StackOptions): Promise<Bench> {
  const [stack, embedded, data] = [
    await Stack.create(servers),
    await Service.create('all'),
    temporaryFolder('bench'),
  ];
  embedded.env = { FORAGE_DATA: data.path, FORAGE_HTTP_PORT: '0' };
  await Promise.all([stack.start(), embedded.start()]);
  const modes = { cluster: stack.connect(), embedded: new Connection(embedded.address) };
  return {
    stack,
    modes,
    async stop() {
      modes.embedded.close();
      await Promise.all([stack.stop(), embedded.stop()]);
      data.remove();
    },
  };
}

export const rounded = (value: number): number => Number(value.toPrecision(3));
export const cpuSecondsOf = (service: Service): Promise<number> =>
  service.metric('process_cpu_seconds_total');
export const residentMegabytesOf = async (service: Service): Promise<number> =>
  rounded((await service.metric('process_resident_memory_bytes')) / 1e6);

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return (performance.now() - startMs) / 1000;
}

/** Calls `work` with each number below `count`, some at once. */
export async function inLanes(
  count: number,
  laneCount: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: laneCount }, lane));
}

export async function importPhotos(forage: Connection, siteId: string, photos: Photo[]): Promise<void> {
  await inLanes(Math.ceil(photos.length / BATCH_PHOTOS), BATCHES_IN_FLIGHT, (batch) =>
    forage
      .to(PhotoServiceDefinition)
      .importPhotos({ siteId, photos: photos.slice(batch * BATCH_PHOTOS, (batch + 1) * BATCH_PHOTOS) }),
  );
}

export async function plant(
  forage: Connection,
  siteId: string,
  site: SimulatedSite,
  photos = [...site.photos()],
): Promise<void> {
  await forage.to(SiteServiceDefinition).createSite({ site: { siteId, area: { bounds: site.bounds } } });
  await importPhotos(forage, siteId, photos);
}

export async function build(forage: Connection, siteId: string): Promise<void> {
  const builds = forage.to(BuildServiceDefinition);
  let current = await builds.createBuild({ siteId });
  while (current.state === BuildState.RUNNING)
    current = await sleep(50).then(() => builds.getBuild({ siteId, version: current.version }));
  if (current.state !== BuildState.PUBLISHED)
    throw new Error(`${siteId} was not published: ${current.failure?.message}`);
}
