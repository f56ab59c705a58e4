import {
  BuildServiceDefinition,
  BuildState,
  type Photo,
  PhotoServiceDefinition,
  SiteServiceDefinition,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type SimulatedSite, simulateSite, type SiteOptions } from '@forage/simulator';
import { vi } from 'vitest';

export const PATIENCE = { timeout: 90_000, interval: 50 };

export const smallSite = (options: Partial<SiteOptions> = {}) =>
  simulateSite({ seed: 5, photoCount: 1500, spotCount: 10, bulkUploaderCount: 0, ...options });

/** Creates a site and stores its photos, or the given ones. */
export async function plantSite(
  forage: Connection,
  siteId: string,
  site: SimulatedSite,
  photos: Iterable<Photo> = site.photos(),
) {
  await forage.to(SiteServiceDefinition).createSite({ site: { siteId, area: { bounds: site.bounds } } });
  const all = [...photos];
  while (all.length > 0)
    await forage.to(PhotoServiceDefinition).importPhotos({ siteId, photos: all.splice(0, 2000) });
}

/** Builds a site, and returns the build once it has ended. */
export async function buildSite(forage: Connection, siteId: string) {
  const builds = forage.to(BuildServiceDefinition);
  const { version } = await builds.createBuild({ siteId });
  return vi.waitUntil(async () => {
    const build = await builds.getBuild({ siteId, version });
    return build.state !== BuildState.RUNNING && build;
  }, PATIENCE);
}
