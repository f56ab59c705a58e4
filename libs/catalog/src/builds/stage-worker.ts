// The side of a stage that runs in a worker thread: load the inputs, compute, store.
import { type Build, type Failure, ForageError } from '@forage/api';
import type { PlatformConfig, Store } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import type { Columns } from '@forage/snapshot/columns';
import { Catalog } from '../catalog.ts';
import { type StageResult, StageResults } from './stage-results.ts';
import { type ArtifactOf, type InputsOf, type StageName, STAGES } from './stages.ts';

export type { StageResult };

export interface StageContext {
  build: Build;
  /** For what a stage reads beside its input artifacts. */
  catalog: Catalog;
  /** For the tables of the stage's own service. */
  store: Store;
  /** From 0 to 1. It costs one memory write. */
  reportProgress: (fraction: number) => void;
}

/** Throw a ForageError for what another attempt cannot mend: it fails the build with that message. */
export type Compute<Name extends StageName> = (
  inputs: InputsOf<Name>,
  context: StageContext,
) => StageResult<Columns<ArtifactOf<Name>>> | Promise<StageResult<Columns<ArtifactOf<Name>>>>;

export interface StageTask {
  build: Build;
  config: PlatformConfig;
  /** One number in shared memory. */
  progress: Float32Array;
}

/** A ForageError is returned as a Failure, since a thrown error loses its class between threads. */
export type StageWorker = (task: StageTask) => Promise<Failure | undefined>;

let opened: { location: string; store: Store; catalog: Catalog } | undefined;

/** A worker thread opens a store once, for all its tasks. */
export async function openInThread(config: PlatformConfig): Promise<{ store: Store; catalog: Catalog }> {
  const location = config.mongodbUrl ?? config.data;
  if (opened?.location === location) return opened;
  const store = await openStore(config);
  opened = { location, store, catalog: new Catalog(store) };
  return opened;
}

/** The default export of a `*.worker.ts` file. */
export function stageWorker<Name extends StageName>(stage: Name, compute: Compute<Name>): StageWorker {
  return async ({ build, config, progress }) => {
    try {
      const { store, catalog } = await openInThread(config);
      await catalog.tombstones.refresh();
      const inputs: Record<string, unknown> = {};
      for (const input of STAGES[stage].needs) inputs[input] = await catalog.artifacts.load(build, input);
      const reportProgress = (fraction: number): void => void progress.fill(fraction);
      const result = await compute(inputs as InputsOf<Name>, { build, catalog, store, reportProgress });
      const results = new StageResults(store);
      const [saved] = await Promise.allSettled([results.save(build, stage, result)]);
      // A build that was dropped while the stage ran may hold an erased photographer, so nothing of it may stay.
      if (await catalog.isDropped(build)) await results.drop(build);
      else if (saved.status === 'rejected') throw saved.reason;
      return undefined;
    } catch (error) {
      if (error instanceof ForageError) return error.toFailure();
      throw error;
    }
  };
}
