import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { PixelWorkers } from '../src/pixels/pixel-workers.ts';
import { newFolder } from './support.ts';

/** Workers that answer with their process id, unless told to crash or to hang. */
function workersOf(size) {
  const script = join(newFolder(), 'worker.mjs');
  writeFileSync(
    script,
    `process.on('message', ({ input }) => {
      if (input === 'crash') process.exit(1);
      if (input !== 'hang') process.send({ result: process.pid });
    });`,
  );
  const workers = new PixelWorkers(pathToFileURL(script), size);
  onTestFinished(() => workers.onModuleDestroy());
  return workers;
}

test('tasks share a bounded number of processes', async () => {
  const workers = workersOf(2);
  const ids = await Promise.all(Array.from({ length: 20 }, () => workers.run('shrink', 'image')));
  expect(new Set(ids).size).toBe(2);
});

test('a crowd of one kind of task takes turns with the other kind', async () => {
  const [workers, order] = [workersOf(1), []];
  const names = ['shrink', 'shrink', 'shrink', 'embed', 'embed'];
  await Promise.all(names.map((name) => workers.run(name, 'image').then(() => order.push(name))));
  expect(order).toEqual(['shrink', 'embed', 'shrink', 'embed', 'shrink']);
});

test('a task that crashes its worker costs no other', async () => {
  const workers = workersOf(1);
  const outcomes = await Promise.allSettled(
    ['image', 'crash', 'image'].map((input) => workers.run('shrink', input)),
  );
  expect(outcomes.map(({ status, reason }) => reason?.reason ?? status)).toEqual([
    'fulfilled',
    'WORKER_CRASHED',
    'fulfilled',
  ]);
});

test('a shutdown is never taken for a fault of the image', async () => {
  const workers = workersOf(1);
  const outcomes = Promise.allSettled(['hang', 'image'].map((input) => workers.run('shrink', input)));
  workers.onModuleDestroy();
  expect((await outcomes).map(({ reason }) => reason.code)).toEqual(['UNAVAILABLE', 'UNAVAILABLE']);
});
