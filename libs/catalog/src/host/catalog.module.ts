import { setTimeout as sleep } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import { EventBus, Store } from '@forage/platform';
import { CONFIG, LOGGER, OBSERVER, provide, provideFrom, provideLoop, token } from '@forage/platform/host';
import { Global, Module } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';
import { StageResults } from '../builds/stage-results.ts';
import { StageRunner } from '../builds/stage-runner.ts';
import { Catalog } from '../catalog.ts';
import { openCatalog } from '../open.ts';
import { Outbox } from '../outbox.ts';
import { Sweeps } from '../sweeps.ts';
import { TOMBSTONE_REFRESH_MS } from '../tombstones.ts';
import { StageThreads } from './stage-provider.ts';

const STORE_UP = token<Gauge>('store up');
const NOT_REACHABLE = 'store not reachable';

/** Gives every service the catalog, once it is open. */
@Global()
@Module({
  providers: [
    provideFrom(
      STORE_UP,
      [Registry],
      (metrics) =>
        new Gauge({
          name: 'forage_store_up',
          help: 'Whether the last routine read of the store succeeded.',
          registers: [metrics],
        }),
    ),
    provideFrom(
      Catalog,
      [Store, CONFIG, OBSERVER, LOGGER, STORE_UP],
      async (store, config, observer, logger, storeUp) => {
        for (;;) {
          try {
            const catalog = await openCatalog(store, { ...config, onProgress: observer.onProgress });
            storeUp.set(1);
            return catalog;
          } catch (error) {
            // A service waits for MongoDB to come up. A data folder that cannot be read will not mend itself.
            if (!config.mongodbUrl || ForageError.from(error).code !== 'UNAVAILABLE') throw error;
            logger.warn({ err: error }, NOT_REACHABLE);
            await sleep(TOMBSTONE_REFRESH_MS);
          }
        }
      },
    ),
    provideLoop(NOT_REACHABLE, [Catalog, STORE_UP], ({ tombstones }, storeUp) => ({
      pauseMs: TOMBSTONE_REFRESH_MS,
      run: () =>
        tombstones.refresh().then(
          () => storeUp.set(1),
          (error: unknown) => {
            storeUp.set(0);
            throw error;
          },
        ),
    })),
    provide(Sweeps, [Store, EventBus]),
    provideFrom(Outbox, [Store, EventBus], (store, bus) => new Outbox(store, bus.publicTopics !== undefined)),
    provide(StageResults, [Store]),
    provide(StageRunner, [Store, Catalog, EventBus, CONFIG, LOGGER, Registry]),
    provide(StageThreads, [StageRunner]),
  ],
  exports: [Catalog, Sweeps, Outbox, StageResults, StageRunner, StageThreads],
})
export class CatalogModule {}
