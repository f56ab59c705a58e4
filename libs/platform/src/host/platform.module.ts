import { type DynamicModule, Module, type Provider } from '@nestjs/common';
import { Registry } from 'prom-client';
import { EventBus } from '../bus.ts';
import type { Logger } from '../logger.ts';
import type { PlatformConfig } from '../settings.ts';
import { Store } from '../store/store.ts';
import { Admission } from './admission.ts';
import { Peers } from './peers.ts';
import { CONFIG, type HostObserver, IS_ALONE, LOGGER, OBSERVER, provideFrom } from './providers.ts';

export interface Platform {
  config: PlatformConfig;
  logger: Logger;
  observer: HostObserver;
  metrics: Registry;
  admission: Admission;
  peers: Peers;
  /** The gateway has none. */
  state: { store: Store; bus: EventBus; isAlone: () => boolean } | undefined;
}

/** Lets every service module inject the platform's parts. */
@Module({})
export class PlatformModule {
  static of({ config, logger, observer, metrics, admission, peers, state }: Platform): DynamicModule {
    const providers: Provider[] = [
      provideFrom(CONFIG, [], () => config),
      provideFrom(LOGGER, [], () => logger),
      provideFrom(OBSERVER, [], () => observer),
      provideFrom(Registry, [], () => metrics),
      provideFrom(Admission, [], () => admission),
      provideFrom(Peers, [], () => peers),
    ];
    if (state) {
      providers.push(
        provideFrom(Store, [], () => state.store),
        provideFrom(EventBus, [], () => state.bus),
        provideFrom(IS_ALONE, [], () => state.isAlone),
      );
    }
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
