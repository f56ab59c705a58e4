import type { EventBus } from '../bus.ts';
import type { Logger } from '../logger.ts';
import type { PlatformConfig } from '../settings.ts';
import { IN_MEMORY, type Store } from '../store/store.ts';
import { holdLatch, releaseLatch } from '../thread-latch.ts';
import type { BusServices } from './delivering-bus.ts';
import { InProcessBus } from './in-process-bus.ts';
import type { TopicSetup } from './kafka/topics.ts';
import type { FolderLock } from './sqlite/folder-lock.ts';

export type { MongoStore } from './mongo-store.ts';
export type { SqliteStore } from './sqlite/sqlite-store.ts';

// Each client library is loaded only by a process that is configured to use it.

export async function openStore({ mongodbUrl, data }: PlatformConfig): Promise<Store> {
  if (mongodbUrl) return new (await import('./mongo-store.ts')).MongoStore(mongodbUrl);
  // Loading the binding is a call into it too.
  holdLatch();
  try {
    return new (await import('./sqlite/sqlite-store.ts')).SqliteStore(data);
  } finally {
    releaseLatch();
  }
}

/** Undefined where the store is not a folder that can be locked. Call it once the store is open, which makes the folder. */
export async function lockFolder({ mongodbUrl, data }: PlatformConfig): Promise<FolderLock | undefined> {
  if (mongodbUrl || data === IN_MEMORY) return undefined;
  return (await import('./sqlite/folder-lock.ts')).FolderLock.take(data);
}

export async function openBus(config: PlatformConfig, services: BusServices): Promise<EventBus> {
  if (config.kafkaBrokers) return new (await import('./kafka/kafka-bus.ts')).KafkaBus(config, services);
  return new InProcessBus(services);
}

/** Creates the Kafka topics that are missing. A service does the same whenever it connects. */
export async function setUpTopics(config: PlatformConfig, logger: Logger): Promise<TopicSetup> {
  return (await import('./kafka/topics.ts')).setUpTopics(config, logger);
}
