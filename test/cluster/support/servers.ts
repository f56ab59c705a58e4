import { randomUUID } from 'node:crypto';
import { PLATFORM_SETTINGS, type PlatformConfig, readConfig } from '@forage/platform';
import { Kafka, logLevel } from 'kafkajs';
import { inject, onTestFinished } from 'vitest';

/** Only bounds how long a failing test takes. */
export const PATIENCE = { timeout: 120_000, interval: 200 };

/** Servers that other files use too, so a test that stops one starts its own. Absent where none can run. */
export const shared = inject('servers')!;

/** For a topic prefix or a database that no other test uses. */
export const uniqueName = () => `t${randomUUID().slice(0, 8)}`;

export const configOf = (settings: Partial<PlatformConfig>): PlatformConfig =>
  readConfig(PLATFORM_SETTINGS, settings, {});

/** A client that shares no code with Forage's adapter. */
export const plainKafka = (brokers = shared.kafkaBrokers) =>
  new Kafka({ brokers: [brokers], logLevel: logLevel.NOTHING });

export async function kafkaAdmin(brokers?: string) {
  const admin = plainKafka(brokers).admin();
  await admin.connect();
  onTestFinished(() => admin.disconnect());
  return admin;
}
