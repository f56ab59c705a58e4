// Photos a second from the intake topic into one ingestion service on MongoDB, on simulated photos.
// After `npm run setup`: npx tsx bench/intake/run.ts [PHOTOS] [SITES]
import { setTimeout as sleep } from 'node:timers/promises';
import { encode, IntakeMessage, SiteServiceDefinition } from '@forage/api';
import { Connection } from '@forage/api/client';
import { toJson } from '@forage/api/json';
import { Service, startKafka, startMongodb } from '@forage/local-cluster';
import { simulateSite } from '@forage/simulator';
import kafkajs from 'kafkajs';
import { cpuSecondsOf, residentMegabytesOf } from '../cluster/bench.ts';
import { rounded } from '../support/measure.ts';

const [photoCount = 150_000, siteCount = 5] = process.argv.slice(2).map(Number);
const MESSAGES_PER_SEND = 1000;
const FORMS = {
  protobuf: (message: IntakeMessage) => encode(IntakeMessage, message),
  JSON: (message: IntakeMessage) => JSON.stringify(toJson(IntakeMessage, message)),
};

const sites = Array.from({ length: siteCount }, (_, seed) =>
  simulateSite({
    seed,
    spotCount: 50,
    photoCount: Math.ceil(photoCount / siteCount),
    center: { latitude: 40 + Math.floor(seed / 50) / 2, longitude: (seed % 50) / 2 },
  }),
);
const photos = sites.flatMap((site, at) =>
  Array.from(site.photos(), (photo) => ({
    ...photo,
    photoId: `${at}-${photo.photoId}`,
    userId: `${at}-${photo.userId}`,
  })),
);

const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
const client = new kafkajs.Kafka({ brokers: [kafka.brokers], logLevel: kafkajs.logLevel.NOTHING });
const producer = client.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });

/** The topic is filled while the service is stopped, so that the producer takes none of its time. */
async function measure(form: keyof typeof FORMS): Promise<object> {
  const service = await Service.create('ingestion');
  service.env = {
    FORAGE_KAFKA_BROKERS: kafka.brokers,
    FORAGE_KAFKA_PREFIX: form,
    FORAGE_KAFKA_INTAKE: 'true',
    FORAGE_MONGODB_URL: mongodb.url + form,
    FORAGE_REBUILD_AFTER_CHANGES: '1000000000',
  };
  try {
    await service.start();
    const forage = new Connection(service.address);
    for (const [at, { bounds }] of sites.entries())
      await forage.to(SiteServiceDefinition).createSite({ site: { siteId: `site-${at}`, area: { bounds } } });
    forage.close();
    await service.stop();
    for (let start = 0; start < photos.length; start += MESSAGES_PER_SEND) {
      const messages = photos
        .slice(start, start + MESSAGES_PER_SEND)
        .map((photo) => ({ key: photo.userId, value: FORMS[form](IntakeMessage.create({ photo })) }));
      await producer.send({ topic: `${form}.intake.v1`, messages });
    }
    await service.start();
    const taken = (): Promise<number> => service.metric('forage_intake_messages_total');
    const [startMs, startCount, startCpuSeconds] = [
      performance.now(),
      await taken(),
      await cpuSecondsOf(service),
    ];
    while ((await taken()) < photos.length) await sleep(200);
    const count = photos.length - startCount;
    return {
      form,
      photos: photos.length,
      sites: siteCount,
      'a second': Math.round((1000 * count) / (performance.now() - startMs)),
      'CPU µs each': rounded((1e6 * ((await cpuSecondsOf(service)) - startCpuSeconds)) / count),
      MB: await residentMegabytesOf(service),
    };
  } finally {
    await service.stop();
  }
}

try {
  await producer.connect();
  console.table([await measure('protobuf'), await measure('JSON')]);
} finally {
  await producer.disconnect();
  await Promise.all([kafka.remove(), mongodb.remove()]);
}
