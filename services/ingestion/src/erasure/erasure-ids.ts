import { hash } from 'node:crypto';
import type { ErasedPhotographer, ErasureRecord } from '@forage/catalog/tables/ingestion';
import type { Records } from '../records.ts';

export function siteErasureId(siteId: string): string {
  return `site-${siteId}`;
}

export function photographerErasureId({
  photographerHash,
  source,
  sparedSiteIds,
  onlySiteId,
}: ErasedPhotographer): string {
  const scope = [source, ...sparedSiteIds, ...(onlySiteId ? ['only', onlySiteId] : [])].join(' ');
  return `photographer-${scope ? hash('sha256', `${photographerHash} ${scope}`) : photographerHash}`;
}

/** The erasure as it stands. Undefined once any replica has finished it, even if its id is in use again. */
export async function unfinished(records: Records, begun: ErasureRecord): Promise<ErasureRecord | undefined> {
  const current = await records.erasures.get(begun);
  return current && +current.createTime! === +begun.createTime! ? current : undefined;
}
