import { isDeepStrictEqual } from 'node:util';
import { BuildState, SiteErasure } from '@forage/api';
import { isWithin, type Outbox, type Sweeps } from '@forage/catalog';
import type { ErasureRecord } from '@forage/catalog/tables/ingestion';
import { type EventBus, SITE_EVENTS } from '@forage/platform';
import { groupBy } from '@forage/snapshot';
import type { Builds } from '../builds/builds.ts';
import type { Retention } from '../builds/retention.ts';
import type { RunningBuilds } from '../builds/running-builds.ts';
import { servesErasedVersion, type ServingVersions } from '../builds/serving-versions.ts';
import type { Records } from '../records.ts';
import type { Sites } from '../sites/sites.ts';
import { addTombstones } from './add-tombstones.ts';
import { type Holding, holdingsOf } from './holdings.ts';

/** The steps of erasing a photographer. Each is safe to repeat, on any replica. */
export class PhotographerEraser {
  constructor(
    private readonly records: Records,
    private readonly sites: Sites,
    private readonly builds: Builds,
    private readonly running: RunningBuilds,
    private readonly serving: ServingVersions,
    private readonly retention: Retention,
    private readonly sweeps: Sweeps,
    private readonly bus: EventBus,
    private readonly outbox: Outbox,
  ) {}

  hide({ photographerHash, source, sparedSiteIds, onlySiteId }: ErasureRecord): Promise<void> {
    return addTombstones(this.records, [{ photographerHash, source, sparedSiteIds, onlySiteId }]);
  }

  /** Does what can be done now, and tells whether that was all. */
  async advance(erasure: ErasureRecord): Promise<boolean> {
    const holdings = (await holdingsOf(this.records, erasure)).filter((holding) =>
      isWithin(erasure, holding),
    );
    const remaining: SiteErasure[] = [];
    for (const [siteId, here] of groupBy(holdings, (holding) => holding.siteId)) {
      const known = erasure.sites.find((site) => site.siteId === siteId)?.cleanVersion;
      // An import that began before the tombstone may bring more photos at any time. No build takes those up.
      await this.#deletePhotos(here);
      const cleanVersion = known || (await this.#barVersions(siteId));
      if ((await this.#replaceVersions(siteId, cleanVersion)) && !(await this.sweeps.remind(siteId))) {
        const erasureCreateTime = erasure.createTime;
        await this.outbox.add({
          type: 'photographer.erased',
          siteId,
          modelVersion: cleanVersion,
          erasureCreateTime,
        });
        await this.records.formerPhotographers.delete(here);
      } else remaining.push(SiteErasure.create({ siteId, cleanVersion }));
    }
    if (!isDeepStrictEqual(remaining, erasure.sites))
      await this.records.erasures.patch(erasure, () => ({ sites: remaining }));
    return remaining.length === 0;
  }

  async #deletePhotos(holdings: Holding[]): Promise<void> {
    for (const holding of holdings.filter(({ photos }) => photos.length > 0)) {
      await this.records.formerPhotographers.insert(holding);
      await this.records.storedPhotos.delete(holding.photos);
    }
  }

  /** Bars every version so far. Returns the first version that will be clean. */
  async #barVersions(siteId: string): Promise<number> {
    await this.sweeps.request(siteId, ['vision']);
    await this.sites.refit(siteId);
    const site = await this.records.sites.patch({ siteId }, ({ latestVersion, revision }) => ({
      oldestRetainedVersion: latestVersion + 1,
      revision: revision + 1,
    }));
    await this.bus.publish(SITE_EVENTS, { siteId });
    // A first build has no serving version whose replacement would bring it back.
    const wasBuilding = (await this.running.ofSite(siteId)).some(({ options }) => !options!.unpublished);
    if (wasBuilding) await this.builds.startIf(siteId, ({ servingVersion }) => servingVersion === 0);
    return site?.oldestRetainedVersion ?? 0;
  }

  /** True once no version below the clean one is left. */
  async #replaceVersions(siteId: string, cleanVersion: number): Promise<boolean> {
    const builds = await this.records.builds.list({ siteId });
    for (const build of builds) {
      if (build.version < cleanVersion && build.state === BuildState.RUNNING)
        await this.running.end(build, BuildState.SUPERSEDED);
    }
    const site = await this.records.sites.get({ siteId });
    if (site && servesErasedVersion(site)) {
      const rebuilds = builds.filter(
        ({ version, options }) => version >= site.oldestRetainedVersion && !options!.unpublished,
      );
      const running = rebuilds.find(({ state }) => state === BuildState.RUNNING);
      if (running) await this.running.announce(running);
      else if (rebuilds.length > 0) await this.serving.withdraw(siteId);
      else await this.builds.startIf(siteId, ({ latestVersion }) => latestVersion === site.latestVersion);
    }
    await this.retention.apply(siteId);
    return (await this.records.builds.list({ siteId })).every(({ version }) => version >= cleanVersion);
  }
}
