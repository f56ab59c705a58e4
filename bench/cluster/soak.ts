// Every kind of change, with walks, backups and restores, against a cluster whose processes are killed at random. It
// fails when an acknowledged change is lost, an erased photographer returns, a restore differs from its backup, a call
// gets no answer or a service outgrows its memory. The sites are simulated.
//
//   npx tsx bench/cluster/soak.ts [MINUTES [SEED]]
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { BuildServiceDefinition, ErasureServiceDefinition } from '@forage/api';
import { Stack, startKafka, startMongodb } from '@forage/local-cluster';
import { Random } from '@forage/random';
import kafkajs from 'kafkajs';
import { percentile, rounded, timed } from '../support/measure.ts';
import { publishSite } from '../support/sites.ts';
import { residentMegabytesOf } from './bench.ts';
import { PatientClient } from './soak/client.ts';
import { restoreElsewhere, restoreInPlace } from './soak/restores.ts';
import { SoakSite } from './soak/site.ts';

const SITE_COUNT = 4;
const MAX_MEGABYTES = 512;
const SETTLE_MS = 180_000;

const [minutes = 10, seed = Date.now() % 1e6] = process.argv.slice(2).map(Number);
const random = new Random(seed);
const pick = <Item>(items: Item[]): Item => items[random.index(items.length)];

const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
const stack = await Stack.create({
  kafkaBrokers: kafka.brokers,
  mongodbUrl: mongodb.url,
  env: { FORAGE_KAFKA_INTAKE: 'true' },
});
const producer = new kafkajs.Kafka({ brokers: [kafka.brokers], logLevel: kafkajs.logLevel.NOTHING }).producer(
  {
    createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
  },
);
const client = new PatientClient(stack);
const sites = Array.from(
  { length: SITE_COUNT },
  (_, index) => new SoakSite(client, `soak-${index}`, 40 + index, seed + index),
);
const restored = new SoakSite(client, 'restored', 30, seed);
const walkSeconds: number[] = [];
const megabytes = new Map(stack.services.map((service) => [service, [] as number[]]));

/** Each with the pause between its runs, in milliseconds. */
const WORK: Record<string, [number, (site: SoakSite) => Promise<unknown>]> = {
  imports: [500, (site) => site.importPhotos()],
  'batches sent to intake': [1000, (site) => site.sendToIntake(producer)],
  deletions: [300, (site) => site.deletePhoto()],
  erasures: [30_000, (site) => site.erasePhotographer()],
  maps: [10_000, (site) => site.replaceMap()],
  'guide edits': [1000, (site) => site.editGuide()],
  builds: [
    5000,
    ({ siteId }) => client.call((forage) => forage.to(BuildServiceDefinition).createBuild({ siteId })),
  ],
  walks: [100, async (site) => walkSeconds.push((await timed(() => site.planWalk())).seconds)],
  'restores elsewhere': [20_000, (site) => restoreElsewhere(client, site)],
  'restores in place': [10_000, () => restoreInPlace(client, restored)],
  kills: [15_000, killOne],
  'memory readings': [5000, readMemory],
};

try {
  console.log(`Seed ${seed}.`);
  await Promise.all([stack.start(), producer.connect()]);
  for (const site of [...sites, restored]) await site.plant();
  const endMs = Date.now() + minutes * 60_000;
  await Promise.all(
    Object.entries(WORK).map(async ([name, [pauseMs, work]]) => {
      for (await sleep(pauseMs); Date.now() < endMs; await sleep(pauseMs)) {
        // The others go on, so that one run shows every kind of fault.
        await work(pick(sites)).then(
          () => client.count(name),
          (error: unknown) => fail(name, error),
        );
      }
    }),
  );
  await eventually(async () => {
    const { erasures } = await client.call((forage) => forage.to(ErasureServiceDefinition).listErasures({}));
    assert.deepEqual(erasures, []);
  });
  for (const site of sites) {
    client.count('photos checked', await eventually(() => site.check()));
    await client.call((forage) => publishSite(forage, site.siteId));
  }
  for (const [{ role, log }, readings] of megabytes) {
    if (Math.max(...readings) > MAX_MEGABYTES) fail(role, `It took over ${MAX_MEGABYTES} MB.`);
    for (const entry of log)
      if (['error', 'fatal', 'raw'].includes(entry.level)) fail(`${role}'s log`, entry);
  }
  if (!process.exitCode) console.log('Every acknowledged change is stored, and every site builds.');
} finally {
  report();
  await Promise.all([stack.stop(), producer.disconnect()]);
  await Promise.all([kafka.remove(), mongodb.remove()]);
}

async function killOne(): Promise<void> {
  const service = pick(stack.services);
  await service.stop('SIGKILL');
  await service.start();
}

async function readMemory(): Promise<void> {
  for (const [service, readings] of megabytes)
    await residentMegabytesOf(service).then(
      (amount) => readings.push(amount),
      () => {},
    );
}

function fail(name: string, cause: unknown): void {
  console.error(new Date().toISOString(), name, cause);
  client.count(`FAILED: ${name}`);
  process.exitCode = 1;
}

/** For what goes on in the background after the last call. */
async function eventually<Result>(check: () => Promise<Result>): Promise<Result> {
  for (const endMs = Date.now() + SETTLE_MS; ; await sleep(2000)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > endMs) throw error;
    }
  }
}

function report(): void {
  console.table(client.counts);
  if (walkSeconds.length === 0) return;
  const [median, p99, longest] = [0.5, 0.99, 1].map((share) => rounded(percentile(walkSeconds, share), 2));
  console.log(`A walk, with its retries: median ${median} s, p99 ${p99} s, longest ${longest} s.`);
  console.table(
    Array.from(megabytes, ([{ role }, readings]) => ({
      role,
      'most MB, first half': Math.max(...readings.slice(0, readings.length / 2)),
      'second half': Math.max(...readings.slice(readings.length / 2)),
    })),
  );
}
