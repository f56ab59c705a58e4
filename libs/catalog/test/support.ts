import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Collection, createLogger, PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openBus, openStore } from '@forage/platform/adapters';
import { Registry } from 'prom-client';
import { onTestFinished } from 'vitest';
import { photographerHash, StageResults } from '../src/index.ts';
import { ALL_TABLES, openCatalog } from '../src/open.ts';
import { TOMBSTONES } from '../src/tables/ingestion.ts';

/** A real store and bus for the length of one test, which may write any table. */
export async function openTestCatalog(settings: { data?: string; mongodbUrl?: string } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'forage-catalog-'));
  const config = readConfig(PLATFORM_SETTINGS, { data: scratch, logLevel: 'silent', ...settings }, {});
  const [logger, metrics] = [createLogger(config), new Registry()];
  const [store, bus] = [await openStore(config), await openBus(config, { logger, metrics })];
  onTestFinished(async () => {
    await bus.close();
    await store.close();
    rmSync(scratch, { recursive: true });
  });
  const catalog = await openCatalog(store, { ...config, onProgress() {} });
  const tableOf = (name: string) => ALL_TABLES.find((each) => each.name === name);
  const table = (name: string) => new Collection(store, tableOf(name));
  return {
    config,
    logger,
    metrics,
    store,
    bus,
    catalog,
    results: new StageResults(store),
    table,
    /** Sets these fields of a document, which is made if it is missing. */
    put: (name: string, fields: object) =>
      table(name).update(fields, (current) => tableOf(name).complete({ ...current, ...fields })),
    addTombstone: async (userId: string) => {
      await catalog.tombstones.refresh();
      const erased = {
        number: catalog.tombstones.lastNumber + 1,
        photographerHash: photographerHash(userId),
      };
      await table('tombstones').insert(TOMBSTONES.complete(erased));
    },
    /** Every stored document, as its table's name and its key. */
    everyKey: async () => {
      const keys = await Promise.all(ALL_TABLES.map(({ name }) => table(name).keys({})));
      return ALL_TABLES.flatMap(({ name }, at) =>
        keys[at].map((key) => [name, ...Object.values(key)].join('/')),
      );
    },
  };
}
