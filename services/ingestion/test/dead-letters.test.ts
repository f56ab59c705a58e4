import { BuildEvent, BuildOptions, BuildState, DeadLetter, encode } from '@forage/api';
import { DEAD_LETTERS } from '@forage/platform';
import { expect, test, vi } from 'vitest';
import { Builds } from '../src/builds/builds.ts';
import { RunningBuilds } from '../src/builds/running-builds.ts';
import { DeadLetters } from '../src/operations/dead-letters.ts';
import { openRecords, PATIENCE } from './support.ts';

/** A build that the dead letter "first" has failed. */
async function setUp() {
  const { records, outbox, put, bus, logger } = await openRecords();
  const running = new RunningBuilds(records, bus, outbox, logger);
  const letters = new DeadLetters(records, bus, running);
  await letters.onApplicationBootstrap();
  await put('sites', { siteId: 'pisa' });
  const build = await new Builds(records, running).start('pisa', BuildOptions.create());

  /** Resolves when a letter that was sent behind it has arrived. */
  async function deliver(deadLetterId: string) {
    const letter = { deadLetterId, key: 'pisa', topic: 'builds', payload: encode(BuildEvent, build) };
    await bus.publish(DEAD_LETTERS, DeadLetter.create(letter));
    await bus.publish(DEAD_LETTERS, DeadLetter.create({ deadLetterId: 'behind', key: 'pisa' }));
    await vi.waitUntil(() => records.deadLetters.get({ deadLetterId: 'behind' }), PATIENCE);
    await records.deadLetters.delete([{ deadLetterId: 'behind' }]);
  }
  const state = async () => ({
    build: BuildState[(await records.requireBuild(build)).state],
    reconciledCount: (await running.all()).length,
    waiting: (await records.deadLetters.list()).map(({ deadLetterId }) => deadLetterId),
  });
  await deliver('first');
  expect(await state()).toEqual({ build: 'FAILED', reconciledCount: 0, waiting: ['first'] });
  return { letters, running, deliver, state };
}

test('a replayed letter that is delivered again leaves its build running, and a new one does not', async () => {
  const { letters, deliver, state } = await setUp();
  await letters.replay(['first']);
  await deliver('first');
  expect(await state()).toEqual({ build: 'RUNNING', reconciledCount: 1, waiting: [] });
  await deliver('second');
  expect(await state()).toEqual({ build: 'FAILED', reconciledCount: 0, waiting: ['second'] });
});

test('a discarded letter that is delivered again stays discarded', async () => {
  const { letters, deliver, state } = await setUp();
  await letters.discard(['first']);
  await deliver('first');
  expect(await state()).toEqual({ build: 'FAILED', reconciledCount: 0, waiting: [] });
});

test('a replay that was cut off is finished by replaying again', async () => {
  const { letters, running, state } = await setUp();
  vi.spyOn(running, 'announce').mockRejectedValueOnce(new Error('cut off'));
  await expect(letters.replay(['first'])).rejects.toThrow('cut off');
  await letters.replay(['first']);
  expect(await state()).toEqual({ build: 'RUNNING', reconciledCount: 1, waiting: [] });
});
