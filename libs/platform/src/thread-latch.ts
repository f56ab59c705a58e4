// Ending a thread while it is inside SQLite's binding aborts the whole process. So a thread holds a latch there, and
// whoever started it closes the latch first.
import { workerData } from 'node:worker_threads';

const [IS_CLOSED, HOLDER_COUNT] = [0, 1];

/** Shared memory, which a thread is given as `workerData.latch`. */
export type ThreadLatch = Int32Array;

const ownLatch = (workerData as { latch?: ThreadLatch } | null)?.latch;
let holdCount = 0;

export function newLatch(): ThreadLatch {
  return new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
}

/** Blocks until the threads may be ended. None of them gets past the latch again. */
export function closeLatch(latch: ThreadLatch): void {
  Atomics.store(latch, IS_CLOSED, 1);
  for (let count; (count = Atomics.load(latch, HOLDER_COUNT)) > 0;) Atomics.wait(latch, HOLDER_COUNT, count);
}

/** This thread is not ended before the matching `releaseLatch`. Holds may nest. */
export function holdLatch(): void {
  if (!ownLatch || holdCount++ > 0) return;
  Atomics.add(ownLatch, HOLDER_COUNT, 1);
  if (Atomics.load(ownLatch, IS_CLOSED) === 0) return;
  releaseLatch();
  Atomics.wait(ownLatch, IS_CLOSED, 1);
}

export function releaseLatch(): void {
  if (!ownLatch || --holdCount > 0) return;
  Atomics.sub(ownLatch, HOLDER_COUNT, 1);
  Atomics.notify(ownLatch, HOLDER_COUNT);
}
