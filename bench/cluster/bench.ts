import { type Photo, PhotoServiceDefinition } from '@forage/api';
import { Connection } from '@forage/api/client';
import { Service, Stack, type StackOptions, temporaryFolder } from '@forage/local-cluster';
import { rounded } from '../support/measure.ts';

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

export const cpuSecondsOf = (service: Service): Promise<number> =>
  service.metric('process_cpu_seconds_total');
export const residentMegabytesOf = async (service: Service): Promise<number> =>
  rounded((await service.metric('process_resident_memory_bytes')) / 1e6);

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
