import { setTimeout as sleep } from 'node:timers/promises';
import { pages, PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { Partitioners } from 'kafkajs';
import { onTestFinished } from 'vitest';
import { plainKafka } from './servers.ts';

/** Makes calls one after another in each lane, until it is stopped. Stopping gives what came of them. */
export function keepCalling<Result>(call: () => Promise<Result>, { laneCount = 1, pauseMs = 20 } = {}) {
  const outcome = { results: [] as Result[], errors: [] as Error[] };
  let isStopped = false;
  const lanes = Array.from({ length: laneCount }, async () => {
    while (!isStopped) {
      await call().then(
        (result) => outcome.results.push(result),
        (error) => outcome.errors.push(error),
      );
      await sleep(pauseMs);
    }
  });
  const stop = async () => {
    isStopped = true;
    await Promise.all(lanes);
    return outcome;
  };
  onTestFinished(async () => {
    await stop();
  });
  return { ...outcome, stop };
}

export async function storedPhotoIds(forage: Connection, siteId: string) {
  const ids: string[] = [];
  const { listPhotos } = forage.to(PhotoServiceDefinition);
  for await (const { photos } of pages((page) => listPhotos({ siteId, ...page })))
    ids.push(...photos.map(({ photoId }) => photoId));
  return ids;
}

/** Sends every event of a cluster once more, those from before too. Returns the copies so far, as "TOPIC/KEY". */
export async function repeatEvents(prefix: string, brokers?: string) {
  const kafka = plainKafka(brokers);
  const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
  const consumer = kafka.consumer({ groupId: `repeater-${crypto.randomUUID()}`, maxWaitTimeInMs: 200 });
  onTestFinished(() => consumer.disconnect().then(() => producer.disconnect()));
  const copies: string[] = [];
  await producer.connect();
  await consumer.subscribe({ topics: [RegExp(`^${prefix}\\.`)], fromBeginning: true });
  await consumer.run({
    async eachBatch({ batch: { topic, messages } }) {
      const originals = messages.filter(({ headers }) => !headers?.copy);
      if (originals.length === 0) return;
      const copy = originals.map(({ key, value, headers }) => ({
        key,
        value,
        headers: { ...headers, copy: 'yes' },
      }));
      await producer.send({ topic, messages: copy });
      copies.push(...originals.map(({ key }) => `${topic.slice(prefix.length + 1)}/${String(key)}`));
    },
  });
  return copies;
}
