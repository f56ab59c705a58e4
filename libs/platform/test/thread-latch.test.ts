import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { closeLatch, newLatch } from '../src/thread-latch.ts';

const ADAPTERS = new URL('../src/adapters/index.ts', import.meta.url).href;
const READ_FOR_EVER = `(async () => {
  const { parentPort, workerData } = require('node:worker_threads');
  (await import('tsx/esm/api')).register();
  const { openStore } = await import('${ADAPTERS}');
  const store = await openStore(workerData);
  const keys = Array.from({ length: 20000 }, (_, key) => String(key));
  for (parentPort.postMessage('reading'); ; ) await store.read('rows', keys);
})()`;

// Without the latch, the process aborts.
test('threads that never stop reading the store can be ended', async () => {
  const data = mkdtempSync(join(tmpdir(), 'forage-latch-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  for (let round = 0; round < 6; round++) {
    const latch = newLatch();
    const thread = new Worker(READ_FOR_EVER, { eval: true, workerData: { data, latch } });
    await once(thread, 'message');
    await sleep(20);
    closeLatch(latch);
    expect(await thread.terminate()).toBe(1);
  }
});
