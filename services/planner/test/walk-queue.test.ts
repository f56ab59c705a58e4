import { Registry } from 'prom-client';
import { expect, test } from 'vitest';
import { planWalk } from '../src/walks/plan-walk.ts';
import { WalkQueue } from '../src/walks/walk-queue.ts';
import { gridOfSpots, minutes, plannerOn } from './support.ts';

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
  await expect(queue.admit(patient)).resolves.toBeTypeOf('function');
});

test('the event loop turns between two walks', async () => {
  const queue = new WalkQueue({ walkQueue: 3 }, new Registry());
  const order: string[] = [];
  const walks = ['first', 'second'].map((name) => queue.admit(patient).then(() => order.push(name)));
  setImmediate(() => order.push('health check'));
  await Promise.all(walks);
  expect(order).toEqual(['first', 'health check', 'second']);
});

test('a long walk pauses, is the same for it, and stops when its caller leaves', async () => {
  const queue = new WalkQueue({ walkQueue: 3 }, new Registry());
  const context = plannerOn({ spots: gridOfSpots(20) }).context({ duration: minutes(1440), effort: 0.5 });
  let checkCount = 0;
  const planFor = async (isCancelled) =>
    planWalk({ ...context, pauseIfDue: await queue.admit({ ...patient, isCancelled }) });
  expect(await planFor(() => ++checkCount < 0)).toEqual(await planWalk(context));
  expect(checkCount).toBeGreaterThan(1);
  checkCount = 0;
  await expect(planFor(() => ++checkCount > 1)).rejects.toMatchObject({ code: 'DEADLINE_EXCEEDED' });
});
