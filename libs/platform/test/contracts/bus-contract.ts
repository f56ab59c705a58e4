import { randomUUID } from 'node:crypto';
import { type BuildEvent, type DeadLetter, ForageError } from '@forage/api';
import { expect, onTestFinished, test } from 'vitest';
import { BUILD_EVENTS, DEAD_LETTERS, type EventBus, SITE_EVENTS } from '../../src/index.ts';

const PATIENCE = { timeout: 30_000 };

/** What every bus adapter must do. */
export function busContract(open: () => Promise<EventBus>) {
  async function setUp() {
    const bus = await open();
    onTestFinished(() => bus.close());
    const siteId = randomUUID();
    /** Subscribes, and returns the versions heard so far for this test's site. */
    async function listen(group?: string, before = async () => {}) {
      const heard: number[] = [];
      const handle = async (event: BuildEvent) => {
        if (event.siteId !== siteId) return;
        await before();
        heard.push(event.version);
      };
      await bus.subscribe({ topic: BUILD_EVENTS, group: group && `${group}-${siteId}`, handle });
      return heard;
    }
    async function publish(...versions: number[]) {
      for (const version of versions) await bus.publish(BUILD_EVENTS, { siteId, version });
    }
    async function deadLetters() {
      const letters: DeadLetter[] = [];
      const handle = async (letter: DeadLetter) => {
        if (letter.key === siteId) letters.push(letter);
      };
      await bus.subscribe({ topic: DEAD_LETTERS, handle });
      return letters;
    }
    return { bus, siteId, listen, publish, deadLetters };
  }

  test("every group, and every subscriber without one, hears a site's events in order", async () => {
    const { bus, siteId, listen, publish } = await setUp();
    const listeners = [await listen('a'), await listen('b'), await listen(), await listen()];
    await bus.publish(SITE_EVENTS, { siteId });
    await publish(1, 2, 3);
    await expect.poll(() => listeners, PATIENCE).toEqual(listeners.map(() => [1, 2, 3]));
  });

  test('the subscribers of one group share its events', async () => {
    const { listen, publish } = await setUp();
    const [first, second] = [await listen('a'), await listen('a')];
    await publish(1, 2, 3);
    await expect.poll(() => [...first, ...second], PATIENCE).toEqual([1, 2, 3]);
  });

  test('an event whose handler rejects comes again, before the next', async () => {
    const { listen, publish } = await setUp();
    let failuresLeft = 2;
    const heard = await listen('a', async () => {
      if (failuresLeft-- > 0) throw new Error('not now');
    });
    await publish(1, 2);
    await expect.poll(() => heard, PATIENCE).toEqual([1, 2]);
  });

  test('an outage pauses an event for longer than a fault may, and never sets it aside', async () => {
    const { listen, publish, deadLetters } = await setUp();
    const letters = await deadLetters();
    let failuresLeft = 4;
    const heard = await listen('a', async () => {
      if (failuresLeft-- > 0) throw new ForageError('UNAVAILABLE', 'STORE_UNAVAILABLE', 'Wait.');
    });
    await publish(1);
    await expect.poll(() => heard, PATIENCE).toEqual([1]);
    expect(letters).toEqual([]);
  });

  test('an event that always fails becomes a dead letter, lets the next one pass, and can be replayed', async () => {
    const { bus, listen, publish, deadLetters } = await setUp();
    const letters = await deadLetters();
    let failuresLeft = 4;
    const heard = await listen('a', async () => {
      if (failuresLeft-- > 0) throw new ForageError('DATA_LOSS', 'POISON', 'Mend it.');
    });
    await publish(1, 2);
    await expect
      .poll(() => [heard, letters], PATIENCE)
      .toMatchObject([[2], [{ topic: 'builds', failure: { reason: 'POISON' } }]]);
    await bus.replay(letters[0]);
    await expect.poll(() => heard, PATIENCE).toEqual([2, 1]);
  });
}
