import { type DynamicModule, Module, type Provider } from '@nestjs/common';
import { Registry } from 'prom-client';
import { StageRunner } from '../builds/stage-runner.ts';
import { EventBus } from '../bus.ts';
import { Catalog } from '../catalog.ts';
import type { Logger } from '../logger.ts';
import type { PlatformConfig } from '../settings.ts';
import { Store } from '../store/store.ts';
import { Sweeps } from '../sweeps.ts';
import { Admission } from './admission.ts';
import { Peers } from './peers.ts';
import { CONFIG, LOGGER, provide, SURROUNDINGS } from './providers.ts';
import type { SharedState } from './shared-state.ts';
import { StageThreads } from './stage-provider.ts';

export interface Platform {
  config: PlatformConfig;
  logger: Logger;
  metrics: Registry;
  admission: Admission;
  peers: Peers;
  /** The gateway has none. */
  state: SharedState | undefined;
}

/** Lets every service module inject the platform's parts. */
@Module({})
export class PlatformModule {
  static of({ config, logger, metrics, admission, peers, state }: Platform): DynamicModule {
    const providers: Provider[] = [
      { provide: CONFIG, useValue: config },
      { provide: LOGGER, useValue: logger },
      { provide: Registry, useValue: metrics },
      { provide: Admission, useValue: admission },
      { provide: Peers, useValue: peers },
    ];
    if (state) {
      providers.push(
        { provide: Store, useValue: state.catalog.store },
        { provide: Catalog, useValue: state.catalog },
        { provide: EventBus, useValue: state.bus },
        { provide: SURROUNDINGS, useValue: state.surroundings },
        provide(Sweeps, [Store, EventBus]),
        provide(StageRunner, [Catalog, EventBus, CONFIG, LOGGER, Registry]),
        provide(StageThreads, [StageRunner]),
      );
    }
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
