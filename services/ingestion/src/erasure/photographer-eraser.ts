import { isDeepStrictEqual } from 'node:util';
import { BuildState, type Erasure, type SiteErasure } from '@forage/api';
import {
  type Catalog,
  type EventBus,
  photographerHash,
  photoKey,
  presenceKey,
  SITE_EVENTS,
  sitePrefix,
  type Sweeps,
} from '@forage/platform';
import type { Builds } from '../builds/builds.ts';
import type { Retention } from '../builds/retention.ts';
import type { RunningBuilds } from '../builds/running-builds.ts';
import { servesErasedVersion, type ServingVersions } from '../builds/serving-versions.ts';
import type { ErasureRecords } from './erasure-records.ts';

/** The steps of erasing a photographer. Each is safe to repeat, on any replica. */
export class PhotographerEraser {
  constructor(
    private readonly catalog: Catalog,
    private readonly records: ErasureRecords,
    private readonly builds: Builds,
    private readonly running: RunningBuilds,
    private readonly serving: ServingVersions,
    private readonly retention: Retention,
    private readonly sweeps: Sweeps,
    private readonly bus: EventBus,
  ) {}

  hide({ photographerHash: hash }: Erasure): Promise<void> {
    return this.catalog.tombstones.add(hash);
  }

  /**
   * Does what can be done now, and tells whether that was all.
   * @param expectsLatePhotos Whether an import that began before the tombstone may have been in flight all along.
   */
  async advance(
    { erasureId, photographerHash: hash, sites: known }: Erasure,
    expectsLatePhotos: boolean,
  ): Promise<boolean> {
    const remaining: SiteErasure[] = [];
    for (const { siteId } of await this.catalog.sitesOfPhotographer(hash)) {
      const cleanVersion =
        known.find((site) => site.siteId === siteId)?.cleanVersion || (await this.#condemn(siteId, hash));
      const isClean =
        (await this.#replaceVersions(siteId, cleanVersion)) && !(await this.sweeps.remind(siteId));
      if (isClean && (!expectsLatePhotos || (await this.#deletePhotos(siteId, hash)) === 0)) {
        await this.catalog.presences.delete([presenceKey(siteId, hash)]);
      } else remaining.push({ siteId, cleanVersion });
    }
    if (!isDeepStrictEqual(remaining, known))
      await this.records.update(erasureId, (erasure) => erasure && { ...erasure, sites: remaining });
    return remaining.length === 0;
  }

  /** Deletes the photos and bars every version so far. Returns the first version that will be clean. */
  async #condemn(siteId: string, hash: string): Promise<number> {
    await this.#deletePhotos(siteId, hash);
    await this.sweeps.request(siteId);
    const site = await this.catalog.sites.update(
      siteId,
      (current) =>
        current && {
          ...current,
          oldestRetainedVersion: current.latestVersion + 1,
          revision: current.revision + 1,
        },
    );
    await this.bus.publish(SITE_EVENTS, { siteId });
    // A first build has no serving version whose replacement would bring it back.
    const wasBuilding = (await this.running.ofSite(siteId)).some(({ options }) => !options!.unpublished);
    if (wasBuilding) await this.builds.startIf(siteId, ({ servingVersion }) => servingVersion === 0);
    return site?.oldestRetainedVersion ?? 0;
  }

  async #deletePhotos(siteId: string, hash: string): Promise<number> {
    const isTheirs = new Map<string, boolean>();
    let deletedCount = 0;
    for await (const photos of this.catalog.photos.batches(sitePrefix(siteId))) {
      for (const { userId } of photos)
        if (!isTheirs.has(userId)) isTheirs.set(userId, photographerHash(userId) === hash);
      const keys = photos
        .filter(({ userId }) => isTheirs.get(userId))
        .map(({ photoId }) => photoKey(siteId, photoId));
      if (keys.length > 0) await this.catalog.photos.delete(keys);
      deletedCount += keys.length;
    }
    return deletedCount;
  }

  /** True once no version below the clean one is left. */
  async #replaceVersions(siteId: string, cleanVersion: number): Promise<boolean> {
    const builds = await this.catalog.builds.list(sitePrefix(siteId));
    for (const build of builds) {
      if (build.version < cleanVersion && build.state === BuildState.RUNNING)
        await this.running.end(build, BuildState.SUPERSEDED);
    }
    const site = await this.catalog.sites.get(siteId);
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
    return (await this.catalog.builds.list(sitePrefix(siteId))).every(
      ({ version }) => version >= cleanVersion,
    );
  }
}
