import type { SiteRecord } from '../tables/ingestion.ts';

/** Names a version in a cache. Its number is not enough, since a restored backup uses numbers again. */
export function versionKey({ siteId, buildIds }: SiteRecord, version: number): string {
  return `${siteId}/${version}/${buildIds[version]}`;
}
