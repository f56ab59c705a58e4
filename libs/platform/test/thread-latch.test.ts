import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { closeLatch, newLatch } from '../src/thread-latch.ts';
import { newFolder } from './support.ts';

const ADAPTERS = new URL('../src/adapters/index.ts', import.meta.url).href;
const LATCH = new URL('../src/thread-latch.ts', import.meta.url).href;
const READ_FOR_EVER = `(async () => {
  const { parentPort, workerData } = require('node:worker_threads');
  (await import('tsx/esm/api')).register();
  const { openStore } = await import('${ADAPTERS}');
  const store = await openStore(workerData);
  const keys = Array.from({ length: 20000 }, (_, key) => ({ name: String(key) }));
  const table = { name: 'names', key: ['name'], indexes: [], defaults: { name: '' } };
  await store.declare([table]);
  for (parentPort.postMessage('reading'); ; ) await store.read(table, keys);
})()`;

// Without the latch, the process aborts.
test('threads that never stop reading the store can be ended', async () => {
  const data = newFolder();
  for (let round = 0; round < 6; round++) {
    const latch = newLatch();
    const thread = new Worker(READ_FOR_EVER, { eval: true, workerData: { data, latch } });
    await once(thread, 'message');
    await sleep(20);
    closeLatch(latch);
    expect(await thread.terminate()).toBe(1);
  }
});

test('a process may exit while a thread reads the store, as when its reader has left', () => {
  const program = `
    const { Worker } = await import('node:worker_threads');
    const workerData = { data: process.argv[2], latch: (await import('${LATCH}')).newLatch() };
    const thread = new Worker(process.argv[1], { eval: true, execArgv: [], workerData });
    thread.once('message', () => setTimeout(() => process.exit(3), 20));`;
  const args = ['--import=tsx', '--input-type=module', '--eval', program, READ_FOR_EVER, newFolder()];
  for (let round = 0; round < 6; round++)
    expect(spawnSync(process.execPath, args)).toMatchObject({ status: 3, signal: null });
});
