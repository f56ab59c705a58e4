// The thread that host-thread.ts starts. Its first message is a host's configuration, and its second closes that host.
import 'reflect-metadata';
import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { type Failure, ForageError } from '@forage/api';
import type { PlatformConfig } from '@forage/platform';

/** A ForageError goes as a Failure, since an error loses its class between threads. */
export type HostNews = { address: string } | { failure: Failure };

const tell = (news: HostNews): void => parentPort!.postMessage(news);
const tellFailure = (error: ForageError): void => tell({ failure: error.toFailure() });

try {
  // Nest needs reflect-metadata first, and the bundle's chunks do not keep the order of imports.
  const { startHostForCommand } = await import('./hosts.ts');
  const [config] = (await once(parentPort!, 'message')) as [PlatformConfig];
  const host = await startHostForCommand(config, tellFailure);
  tell({ address: host.address });
  await once(parentPort!, 'message');
  await host.close();
} catch (error) {
  if (!(error instanceof ForageError)) throw error;
  tellFailure(error);
}
