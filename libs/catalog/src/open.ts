import type { Store } from '@forage/platform';
import { Catalog } from './catalog.ts';
import { type MigrationOptions, migrateFormat1 } from './format-1/migrate.ts';
import { ALL_TABLES } from './tables/all.ts';

export { ALL_TABLES };

/** Brings a store to the current format, and reads the tombstones, without which no answer may be given. */
export async function openCatalog(store: Store, options: MigrationOptions): Promise<Catalog> {
  await migrateFormat1(store, options);
  await store.declare(ALL_TABLES);
  const catalog = new Catalog(store);
  await catalog.tombstones.refresh();
  return catalog;
}
