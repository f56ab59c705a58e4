// Ending a thread while it is inside SQLite's binding aborts the whole process. So a thread holds a latch there, and
// whoever started it closes the latch first.
import { workerData } from 'node:worker_threads';

const [IS_CLOSED, HOLDER_COUNT] = [0, 1];

/** Shared memory, which a thread is given as `workerData.latch`. */
export type ThreadLatch = Int32Array;

const ownLatch = (workerData as { latch?: ThreadLatch } | null)?.latch;
let holdCount = 0;

// An exit ends every thread, and may come at any time, as when a pipe's reader has left.
const openLatches = new Set<ThreadLatch>();
process.once('exit', () => openLatches.forEach(closeLatch));

export function newLatch(): ThreadLatch {
  const latch = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  openLatches.add(latch);
  return latch;
}

/** Blocks until the threads may be ended. None of them gets past the latch again. */
export function closeLatch(latch: ThreadLatch): void {
  openLatches.delete(latch);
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

/** Runs calls into the binding, during which this thread is not ended. */
export function latched<Result>(work: () => Result): Result {
  holdLatch();
  try {
    return work();
  } finally {
    releaseLatch();
  }
}
