import { Registry } from 'prom-client';
import { expect, test } from 'vitest';
import { WalkQueue } from '../src/walks/walk-queue.ts';

const patient = { deadlineMs: Infinity, isCancelled: () => false };

test('a full queue sheds, callers who have gone are skipped, and then there is room again', async () => {
  const queue = new WalkQueue({ walkQueue: 3 }, new Registry());
  const calls = [patient, { ...patient, deadlineMs: 0 }, { ...patient, isCancelled: () => true }, patient];
  const outcomes = calls.map((call) =>
    queue.admit(call).then(
      () => 'OK',
      ({ code }) => code,
    ),
  );
  expect(await Promise.all(outcomes)).toEqual([
    'OK',
    'DEADLINE_EXCEEDED',
    'DEADLINE_EXCEEDED',
    'RESOURCE_EXHAUSTED',
  ]);
  await expect(queue.admit(patient)).resolves.toBeUndefined();
});

test('the event loop turns between two walks', async () => {
  const queue = new WalkQueue({ walkQueue: 3 }, new Registry());
  const order: string[] = [];
  const walks = ['first', 'second'].map((name) => queue.admit(patient).then(() => order.push(name)));
  setImmediate(() => order.push('health check'));
  await Promise.all(walks);
  expect(order).toEqual(['first', 'health check', 'second']);
});
