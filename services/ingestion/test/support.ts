import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Catalog, createLogger, PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openBus, openStore } from '@forage/platform/adapters';
import { Registry } from 'prom-client';
import { onTestFinished } from 'vitest';

export const PATIENCE = { timeout: 30_000 };

/** A real store and bus, for the length of one test. */
export async function openPlatform() {
  const data = mkdtempSync(join(tmpdir(), 'forage-ingestion-'));
  const config = { ...readConfig(PLATFORM_SETTINGS, { data, logLevel: 'silent' }, {}), resident: true };
  const [logger, metrics] = [createLogger(config), new Registry()];
  const [catalog, bus] = [new Catalog(await openStore(config)), await openBus(config, { logger, metrics })];
  onTestFinished(async () => {
    await bus.close();
    rmSync(data, { recursive: true });
  });
  return { config, logger, metrics, catalog, bus };
}
