// Benchmarks use these too, so nothing here needs the test runner.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Build,
  BuildServiceDefinition,
  BuildState,
  type Photo,
  PhotoServiceDefinition,
  SiteServiceDefinition,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type SimulatedSite, simulateSite, type SiteOptions } from '@forage/simulator';

export const PATIENCE = { timeout: 90_000, interval: 50 };

export const smallSite = (options: Partial<SiteOptions> = {}): SimulatedSite =>
  simulateSite({ seed: 5, photoCount: 1500, spotCount: 10, bulkUploaderCount: 0, ...options });

/** Creates a site and stores its photos, or the given ones. */
export async function plantSite(
  forage: Connection,
  siteId: string,
  site: SimulatedSite,
  photos: Iterable<Photo> = site.photos(),
  source = '',
): Promise<void> {
  await forage
    .to(SiteServiceDefinition)
    .createSite({ site: { siteId, source, area: { bounds: site.bounds } } });
  const all = [...photos];
  while (all.length > 0)
    await forage.to(PhotoServiceDefinition).importPhotos({ siteId, photos: all.splice(0, 2000) });
}

/** Builds a site, and returns the build once it has ended. */
export async function buildSite(
  forage: Connection,
  siteId: string,
  pollMs = PATIENCE.interval,
): Promise<Build> {
  const builds = forage.to(BuildServiceDefinition);
  let build = await builds.createBuild({ siteId });
  while (build.state === BuildState.RUNNING) {
    await sleep(pollMs);
    build = await builds.getBuild({ siteId, version: build.version });
  }
  return build;
}
