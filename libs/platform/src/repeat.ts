import { setTimeout as sleep } from 'node:timers/promises';

/** Runs a task again and again with a pause before each run, until the returned function is awaited. */
export function repeat(
  pauseMs: number | (() => number),
  task: () => Promise<unknown>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const loop = async (): Promise<void> => {
    while (await pause(typeof pauseMs === 'number' ? pauseMs : pauseMs(), stopping.signal))
      await task().catch(onError);
  };
  const looping = loop();
  return () => {
    stopping.abort();
    return looping;
  };
}

/** Waits, and tells whether the wait ran its course. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return sleep(milliseconds, true, { signal }).catch(() => false);
}
