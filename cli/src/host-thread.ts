import { SHARE_ENV, Worker } from 'node:worker_threads';
import { newLatch } from '@forage/platform/thread-latch';
import type { HostNews } from './host.worker.ts';
import type { StartHost } from './hosts.ts';

/**
 * `startHostForCommand` in a thread of its own, so that the command and the services each have a core. The thread
 * begins to load the services at once.
 */
export function hostThread(): StartHost {
  // A service may set a variable for a native library, which would not see a thread's own copy.
  const thread = new Worker(new URL('./host.worker.js', import.meta.url), {
    workerData: { latch: newLatch() },
    env: SHARE_ENV,
    // Room for a batch of photos, which then dies young.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const crashed = new Promise<Error>((resolve) => thread.once('error', resolve));
  const ended = new Promise((resolve) => thread.once('exit', resolve));
  thread.unref();

  const close = async (): Promise<void> => {
    thread.postMessage('close');
    await ended;
  };
  return async (config, onOutage) => {
    const { ForageError } = await import('@forage/api');
    return new Promise((resolve, reject) => {
      let fail: (error: Error) => void = reject;
      void crashed.then((error) => fail(error));
      thread.on('message', (news: HostNews) => {
        if ('failure' in news) return fail(ForageError.fromFailure(news.failure));
        fail = onOutage;
        resolve({ address: news.address, close });
      });
      thread.ref();
      thread.postMessage(config);
    });
  };
}
