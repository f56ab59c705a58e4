import { type DynamicModule, Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { StageRunner } from '../builds/stage-runner.ts';
import { EventBus } from '../bus.ts';
import { Catalog } from '../catalog.ts';
import type { PlatformConfig } from '../config.ts';
import type { Logger } from '../logger.ts';
import { Store } from '../store/store.ts';
import { Sweeps } from '../sweeps.ts';
import { Peers } from './peers.ts';
import { CONFIG, LOGGER, provide } from './providers.ts';
import { TombstoneWatcher } from './tombstone-watcher.ts';

export interface Platform {
  config: PlatformConfig;
  logger: Logger;
  metrics: Registry;
  store: Store;
  bus: EventBus;
  peers: Peers;
}

/** Lets every service module inject the platform's parts. */
@Module({})
export class PlatformModule {
  static of({ config, logger, metrics, store, bus, peers }: Platform): DynamicModule {
    const providers = [
      { provide: CONFIG, useValue: config },
      { provide: LOGGER, useValue: logger },
      { provide: Registry, useValue: metrics },
      { provide: Store, useValue: store },
      { provide: EventBus, useValue: bus },
      { provide: Peers, useValue: peers },
      provide(Catalog, [Store]),
      provide(Sweeps, [Store, EventBus]),
      provide(TombstoneWatcher, [Catalog, LOGGER]),
      provide(StageRunner, [Catalog, EventBus, CONFIG, LOGGER, Registry]),
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
