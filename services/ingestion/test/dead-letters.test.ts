import { BuildEvent, BuildOptions, BuildState, DeadLetter, encode, Site } from '@forage/api';
import { DEAD_LETTERS } from '@forage/platform';
import { expect, test, vi } from 'vitest';
import { Builds } from '../src/builds/builds.ts';
import { RunningBuilds } from '../src/builds/running-builds.ts';
import { DeadLetters } from '../src/operations/dead-letters.ts';
import { openPlatform, PATIENCE } from './support.ts';

/** A build that the dead letter "first" has failed. */
async function setUp() {
  const { catalog, bus, config, logger } = await openPlatform();
  const running = new RunningBuilds(catalog, bus, config, logger);
  const letters = new DeadLetters(catalog, bus, running);
  await letters.onApplicationBootstrap();
  await catalog.sites.insert('pisa', Site.create({ siteId: 'pisa' }));
  const build = await new Builds(catalog, running).start('pisa', BuildOptions.create());

  /** Resolves when a letter that was sent behind it has arrived. */
  async function deliver(deadLetterId: string) {
    const letter = { deadLetterId, key: 'pisa', topic: 'builds', payload: encode(BuildEvent, build) };
    await bus.publish(DEAD_LETTERS, DeadLetter.create(letter));
    await bus.publish(DEAD_LETTERS, DeadLetter.create({ deadLetterId: 'behind', key: 'pisa' }));
    await vi.waitUntil(() => letters.records.get('behind'), PATIENCE);
    await letters.records.delete(['behind']);
  }
  const state = async () => ({
    build: BuildState[(await catalog.requireBuild(build)).state],
    reconciledCount: (await running.all()).length,
    waiting: (await letters.records.list()).map(({ deadLetterId }) => deadLetterId),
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
  vi.spyOn(running, 'add').mockRejectedValueOnce(new Error('cut off'));
  await expect(letters.replay(['first'])).rejects.toThrow('cut off');
  await letters.replay(['first']);
  expect(await state()).toEqual({ build: 'RUNNING', reconciledCount: 1, waiting: [] });
});
