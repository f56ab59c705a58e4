// Many simulated sites in one cluster, with a steady feed, the rebuilds that it causes, and walks at a fixed rate.
// After `npm run setup`: npx tsx bench/fleet/run.ts [--sites 500] [--walks 200] [--photos 100] [--seconds 120] [--replicas 1]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { encode, type ForageError, IntakeMessage, PlannerServiceDefinition, toDuration } from '@forage/api';
import { Stack, startKafka, startMongodb } from '@forage/local-cluster';
import { Random } from '@forage/random';
import { simulateSite } from '@forage/simulator';
import kafkajs from 'kafkajs';
import { cpuSecondsOf, inLanes, residentMegabytesOf } from '../cluster/bench.ts';
import { rounded, timed } from '../support/measure.ts';
import { plantSite, publishSite } from '../support/sites.ts';

const DEFAULTS = {
  sites: 500,
  walks: 200,
  photos: 100,
  seconds: 120,
  replicas: 1,
  'site-photos': 3000,
  spots: 40,
};
const { values } = parseArgs({
  options: Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: 'string' as const }])),
});
const option = (name: keyof typeof DEFAULTS): number => Number(values[name] ?? DEFAULTS[name]);
const FEED_BATCHES_PER_SECOND = 2;
const WALK_TIMEOUT_MS = 5000;

const random = new Random(1);
const sites = Array.from({ length: option('sites') }, (_, seed) => ({
  siteId: `site-${seed}`,
  site: simulateSite({
    seed,
    photoCount: option('site-photos'),
    spotCount: option('spots'),
    center: { latitude: 40 + Math.floor(seed / 50) / 2, longitude: (seed % 50) / 2 },
  }),
}));
/** A few sites get most of the traffic, about as by Zipf's law. */
const anySite = (): (typeof sites)[number] => sites[Math.floor((sites.length + 1) ** random.next()) - 1];

/** Starts work on a schedule, whether or not earlier work has ended, and passes it the time that it was due. */
async function atRate(perSecond: number, work: (dueMs: number) => Promise<unknown>): Promise<void> {
  const [startMs, running] = [performance.now(), [] as Promise<unknown>[]];
  for (let count = 0; count < perSecond * option('seconds'); count++) {
    const dueMs = startMs + (1000 * count) / perSecond;
    if (dueMs > performance.now()) await sleep(dueMs - performance.now());
    running.push(work(dueMs));
  }
  await Promise.all(running);
}

const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
const env = { FORAGE_KAFKA_INTAKE: 'true' };
const stack = await Stack.create({
  kafkaBrokers: kafka.brokers,
  mongodbUrl: mongodb.url,
  replicaCount: option('replicas'),
  env,
});
const client = new kafkajs.Kafka({ brokers: [kafka.brokers], logLevel: kafkajs.logLevel.NOTHING });
const producer = client.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
try {
  await Promise.all([stack.start(), producer.connect()]);
  const forage = stack.connect();
  const planner = stack.connect(stack.gateway.address, 'read').to(PlannerServiceDefinition);
  const walkAt = (
    { siteId, site: { spots } }: (typeof sites)[number],
    timeoutMs = Infinity,
  ): Promise<unknown> =>
    planner.planWalk(
      {
        siteId,
        start: spots[random.index(spots.length)].location,
        localStartTime: `2027-05-01T${10 + random.index(8)}:00`,
        duration: toDuration(90 * 60),
      },
      { timeoutMs },
    );
  const { seconds: buildSeconds } = await timed(() =>
    inLanes(sites.length, 4, async (index) => {
      const { siteId, site } = sites[index];
      await plantSite(forage, siteId, site);
      await publishSite(forage, siteId, 250);
      await walkAt(sites[index]);
    }),
  );

  const latenciesMs: number[] = [];
  const failures: Record<string, number> = {};
  const walk = (dueMs: number): Promise<unknown> =>
    walkAt(anySite(), WALK_TIMEOUT_MS).then(
      () => latenciesMs.push(performance.now() - dueMs),
      ({ reason }: ForageError) => (failures[reason] = (failures[reason] ?? 0) + 1),
    );
  let fedCount = 0;
  const feed = (): Promise<unknown> => {
    const messages = Array.from({ length: option('photos') / FEED_BATCHES_PER_SECOND }, () => {
      const { spots } = anySite().site;
      const { location } = spots[random.index(spots.length)];
      const photo = { photoId: `fed-${fedCount++}`, userId: `visitor-${random.index(100_000)}`, location };
      return { key: photo.userId, value: encode(IntakeMessage, IntakeMessage.create({ photo })) };
    });
    return producer.send({ topic: 'forage.intake.v1', messages });
  };

  const totalOf = async (metric: string): Promise<number> =>
    (await Promise.all(stack.services.map((service) => service.metric(metric)))).reduce(
      (sum, each) => sum + each,
    );
  const stagesBefore = await totalOf('forage_stage_duration_seconds_count');
  const cpuBefore = await Promise.all(stack.services.map(cpuSecondsOf));
  const { seconds } = await timed(() =>
    Promise.all([atRate(option('walks'), walk), atRate(FEED_BATCHES_PER_SECOND, feed)]),
  );
  const usage = stack.services.map(async (service, index) => ({
    service: service.role,
    cores: Number((((await cpuSecondsOf(service)) - cpuBefore[index]) / seconds).toFixed(2)),
    'resident MB': await residentMegabytesOf(service),
  }));
  console.table(await Promise.all(usage));
  latenciesMs.sort((first, second) => first - second);
  const percentile = (share: number): number => rounded(latenciesMs[Math.floor(share * latenciesMs.length)]);
  console.log({
    sites: sites.length,
    'seconds to import and build them': rounded(buildSeconds),
    'walks a second': rounded(latenciesMs.length / seconds),
    'ms a walk': { median: percentile(0.5), '99th percentile': percentile(0.99) },
    'failed walks': failures,
    'photos fed': fedCount,
    'of them not yet stored': fedCount - (await totalOf('forage_intake_messages_total')),
    'stages run meanwhile': (await totalOf('forage_stage_duration_seconds_count')) - stagesBefore,
    "MB of the planners' models": rounded((await totalOf('forage_planner_model_bytes')) / 1e6),
  });
} finally {
  await producer.disconnect();
  await stack.stop('SIGKILL');
  await Promise.all([kafka.remove(), mongodb.remove()]);
}
