import { Erasure } from '@forage/api';
import { type Catalog, Collection } from '@forage/platform';

/** The unfinished erasures, by id. A record is written first and removed last, so no erasure is ever half done. */
export class ErasureRecords extends Collection<Erasure> {
  constructor(catalog: Catalog) {
    super(catalog.store, 'erasures', Erasure);
  }
}

export function siteErasureId(siteId: string): string {
  return `site-${siteId}`;
}
