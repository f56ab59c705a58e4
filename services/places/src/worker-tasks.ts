// The side of slow work that runs in a worker thread. `workers.ts` calls it.
import { type Failure, ForageError } from '@forage/api';
import type { Catalog } from '@forage/catalog';
import { openInThread } from '@forage/catalog/stage';
import type { PlatformConfig, Store } from '@forage/platform';
import { FileStore } from './file-store.ts';

export interface WorkerContext {
  store: Store;
  catalog: Catalog;
  files: FileStore;
}

export type Tasks = Record<string, (context: WorkerContext, ...operands: never[]) => Promise<unknown>>;

export interface TaskCall {
  config: PlatformConfig;
  name: string;
  operands: unknown[];
}

/** A ForageError is returned as a Failure, since a thrown error loses its class between threads. */
export interface TaskOutcome {
  result?: unknown;
  failure?: Failure & { field?: string };
}

/** The default export of a `*.worker.ts` file. */
export function workerOf(tasks: Tasks): (call: TaskCall) => Promise<TaskOutcome> {
  return async ({ config, name, operands }) => {
    try {
      const { store, catalog } = await openInThread(config);
      const context = { store, catalog, files: new FileStore(store) };
      return { result: await tasks[name](context, ...(operands as never[])) };
    } catch (error) {
      if (error instanceof ForageError) return { failure: { ...error.toFailure(), field: error.field } };
      throw error;
    }
  };
}
