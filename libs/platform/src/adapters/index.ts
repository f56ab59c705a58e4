import type { EventBus } from '../bus.ts';
import type { PlatformConfig } from '../config.ts';
import type { Logger } from '../logger.ts';
import type { Store } from '../store/store.ts';
import { InProcessBus } from './in-process-bus.ts';

export async function openStore(config: PlatformConfig): Promise<Store> {
  const { SqliteStore } = await import('./sqlite-store.ts');
  return new SqliteStore(config.data);
}

export function openBus(logger: Logger): EventBus {
  return new InProcessBus(logger);
}
