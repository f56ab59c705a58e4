// A cluster of one process a service beside the embedded server, on simulated photos.
// After `npm run setup`: npx tsx bench/cluster/run.ts [import] [build] [walks] [idle] [sites]
import { startKafka, startMongodb } from '@forage/local-cluster';
import { type Bench, startBench } from './bench.ts';
import { measureBuilds, measureImport } from './builds.ts';
import { measureIdle } from './idle.ts';
import { measureManySites, measureWalks } from './planner.ts';

const PARTS: Record<string, (bench: Bench) => Promise<object[]>> = {
  import: measureImport,
  build: measureBuilds,
  walks: measureWalks,
  idle: measureIdle,
  sites: measureManySites,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}.`);

const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
const bench = await startBench({ kafkaBrokers: kafka.brokers, mongodbUrl: mongodb.url });
try {
  for (const name of names) {
    console.log(name);
    console.table(await PARTS[name](bench));
  }
} finally {
  await bench.stop();
  await Promise.all([kafka.remove(), mongodb.remove()]);
}
