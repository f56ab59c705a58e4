import type { BuildRecord, Catalog } from '@forage/catalog';

/** A site's builds, newest first, without the temporary ones. */
export async function listedBuilds(catalog: Catalog, siteId: string): Promise<BuildRecord[]> {
  return (await catalog.builds.list({ siteId })).filter(({ options }) => !options?.temporary).reverse();
}
