// `npm run cluster`: Kafka, MongoDB and every service on this machine, until Ctrl-C.
import { setTimeout as sleep } from 'node:timers/promises';
import { startKafka } from './kafka.ts';
import { startMongodb } from './mongodb.ts';
import { findRuntime } from './runtime.ts';
import { Stack } from './stack.ts';

const STOP_WITHIN_MS = 15_000;

async function runUntilStopped(): Promise<void> {
  console.error(`Starting Kafka and MongoDB (${(await findRuntime()).name}).`);
  const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
  console.error('Starting the services.');
  const stack = await Stack.create({ kafkaBrokers: kafka.brokers, mongodbUrl: mongodb.url });
  for (const service of stack.services) {
    service.onLog = (entry) => {
      service.log.length = 0;
      if (entry.level !== 'info') console.error(`${service.role}: ${JSON.stringify(entry)}`);
    };
  }
  const { address, mapUrl } = await stack.start();

  // The listeners stay, because npm passes on a Ctrl-C that this process has already had.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(`export FORAGE_SERVER=${address} FORAGE_TOKEN=${stack.tokens.admin}`);
  console.error(
    'That is the gateway. Paste the line into another terminal, and every forage command uses it.',
  );
  if (mapUrl) console.error(`The map is at ${mapUrl}.`);
  console.error('Ctrl-C stops everything and deletes its data.');
  await stopped;

  await Promise.race([stack.stop(), sleep(STOP_WITHIN_MS)]);
  await Promise.all([kafka.remove(), mongodb.remove()]);
}

await runUntilStopped().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
// Whatever still runs, as after a failed start, ends with this process.
process.exit();
