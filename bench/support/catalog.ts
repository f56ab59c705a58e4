import type { Catalog } from '@forage/catalog';
import { openCatalog } from '@forage/catalog/open';
import { PLATFORM_SETTINGS, readConfig, type Store } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { scratchFolder } from './scratch.ts';

export async function openScratchCatalog(
  data = scratchFolder(),
): Promise<{ store: Store; catalog: Catalog }> {
  const config = readConfig(PLATFORM_SETTINGS, { data }, {});
  const store = await openStore(config);
  return { store, catalog: await openCatalog(store, { ...config, onProgress: console.error }) };
}
