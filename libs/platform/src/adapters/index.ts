import type { EventBus } from '../bus.ts';
import type { PlatformConfig } from '../settings.ts';
import type { Store } from '../store/store.ts';
import type { BusServices } from './delivering-bus.ts';
import { InProcessBus } from './in-process-bus.ts';

export async function openStore(config: PlatformConfig): Promise<Store> {
  const { SqliteStore } = await import('./sqlite-store.ts');
  return new SqliteStore(config.data);
}

export async function openBus(_config: PlatformConfig, services: BusServices): Promise<EventBus> {
  return new InProcessBus(services);
}
