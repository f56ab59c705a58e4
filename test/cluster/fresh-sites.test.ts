import { FeedServiceDefinition, SiteServiceDefinition } from '@forage/api';
import { describe, expect, test } from 'vitest';
import { plantSite, smallSite } from '../support/simulated.ts';
import { useCluster } from './support/cluster.ts';
import { shared } from './support/servers.ts';
import { keepCalling } from './support/traffic.ts';

const SITE_COUNT = 200;
const LONG_PATIENCE = { timeout: 600_000, interval: 1000 };

describe.skipIf(!shared)('200 small sites', () => {
  const cluster = useCluster(() => ({
    env: { FORAGE_REBUILD_AFTER_SECONDS: '5', FORAGE_MAX_CONCURRENT_BUILDS: '8' },
  }));

  test('all stay fresh under a steady feed', { timeout: 2 * LONG_PATIENCE.timeout }, async () => {
    const { forage, stack, catalog } = cluster;
    const places = [];
    for (let index = 0; index < SITE_COUNT; index++) {
      const site = smallSite({
        photoCount: 150,
        spotCount: 2,
        center: { latitude: 45 + index / 50, longitude: 8 },
      });
      const photos = [...site.photos()].map((photo) => ({ ...photo, photoId: `${index}-${photo.photoId}` }));
      await plantSite(forage, `site-${index}`, site, photos);
      places.push({ siteId: `site-${index}`, location: site.spots[0].location, photoCount: photos.length });
    }
    const sites = async () => (await forage.to(SiteServiceDefinition).listSites({ pageSize: 1000 })).sites;

    // Half of the feed goes to one site, which must not keep the others waiting.
    const feed = stack.connect(stack.gateway.address, 'ingest').to(FeedServiceDefinition);
    let fedCount = 0;
    const feeding = keepCalling(async () => {
      const place = places[fedCount++ % 2 ? 0 : (fedCount >> 1) % SITE_COUNT];
      await feed.upsertPhoto({
        photo: { photoId: `fed-${fedCount}`, userId: 'ada', location: place.location },
      });
      place.photoCount++;
    });
    await expect
      .poll(async () => (await sites()).filter((site) => !site.servingVersion).length, LONG_PATIENCE)
      .toBe(0);
    await expect.poll(() => fedCount, LONG_PATIENCE).toBeGreaterThan(2 * SITE_COUNT);
    expect((await feeding.stop()).errors).toEqual([]);

    const stale = async () =>
      (await sites()).filter((site) => site.staleTime || site.servingVersion < site.latestVersion);
    await expect.poll(async () => (await stale()).length, LONG_PATIENCE).toBe(0);
    const served = new Map((await sites()).map(({ siteId, servingVersion }) => [siteId, servingVersion]));
    for (const { siteId, photoCount } of places) {
      const { photoSpots } = await catalog.artifacts.load({ siteId, version: served.get(siteId)! }, 'spots');
      expect([siteId, photoSpots.length]).toEqual([siteId, photoCount]);
    }
  });
});
