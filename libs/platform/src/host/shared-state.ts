import { setTimeout as sleep } from 'node:timers/promises';
import { Gauge } from 'prom-client';
import type { BusServices } from '../adapters/delivering-bus.ts';
import { lockFolder, openBus, openStore } from '../adapters/index.ts';
import type { EventBus } from '../bus.ts';
import { Catalog } from '../catalog.ts';
import { repeat } from '../repeat.ts';
import type { PlatformConfig } from '../settings.ts';
import { TOMBSTONE_REFRESH_MS } from '../tombstones.ts';

/** For work in the background. */
export interface Surroundings extends Pick<BusServices, 'onOutage'> {
  /** True when this is the host of one command and no other process has its data folder open. */
  isAlone(): boolean;
}

/** The store and the bus, open. */
export interface SharedState {
  catalog: Catalog;
  bus: EventBus;
  surroundings: Surroundings;
  close(): Promise<void>;
}

/**
 * Resolves once the tombstones are read, since no answer may be given without them. A service waits for
 * MongoDB to come up; a data folder that cannot be read will not mend itself.
 */
export async function openSharedState(config: PlatformConfig, services: BusServices): Promise<SharedState> {
  const { logger, metrics, onOutage } = services;
  const catalog = new Catalog(await openStore(config));
  // Before the first read, so that an erasure either waits for this process or is found by it.
  const lock = await lockFolder(config);
  const storeUp = new Gauge({
    name: 'forage_store_up',
    help: 'Whether the last routine read of the store succeeded.',
    registers: [metrics],
  });
  const refresh = (): Promise<void> => catalog.tombstones.refresh().then(() => storeUp.set(1));
  const reportOutage = (error: unknown): void => {
    storeUp.set(0);
    logger.warn({ cause: (error as Error).message }, 'store not reachable');
  };

  for (let isRead = false; !isRead;) {
    try {
      await refresh();
      isRead = true;
    } catch (error) {
      if (!config.mongodbUrl) throw error;
      reportOutage(error);
      await sleep(TOMBSTONE_REFRESH_MS);
    }
  }
  const bus = await openBus(config, services);
  const stopRefreshing = repeat(TOMBSTONE_REFRESH_MS, refresh, reportOutage);
  return {
    catalog,
    bus,
    surroundings: { onOutage, isAlone: () => !config.resident && (lock?.isAlone() ?? false) },
    async close() {
      await Promise.all([stopRefreshing(), bus.close()]);
      await catalog.store.close();
      lock?.release();
    },
  };
}
