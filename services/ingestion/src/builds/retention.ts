import { type Build, BuildState, type Site } from '@forage/api';
import { buildKey, type Catalog, sitePrefix } from '@forage/platform';
import type { IngestionSettings } from '../settings.ts';

/** Removes old model versions: never the serving one, and never a running build's. */
export class Retention {
  constructor(
    private readonly catalog: Catalog,
    private readonly settings: Pick<IngestionSettings, 'retainedVersions'>,
  ) {}

  async apply(siteId: string): Promise<void> {
    const builds = await this.catalog.builds.list(sitePrefix(siteId));
    const published = builds.filter(({ state }) => state === BuildState.PUBLISHED);
    const site = await this.#raiseFloor(siteId, published.at(-this.settings.retainedVersions)?.version ?? 0);
    if (!site) return;

    const ended = builds.filter(
      ({ state, version }) => state !== BuildState.RUNNING && version !== site.servingVersion,
    );
    // Counted by state, so that experiments and failures never push out a version that could yet serve.
    const surplus = ended.filter(
      ({ state, version }) =>
        state !== BuildState.PUBLISHED &&
        ended.filter((other) => other.state === state && other.version > version).length >=
          this.settings.retainedVersions,
    );
    for (const build of ended) {
      const isOld = build.version < site.oldestRetainedVersion || surplus.includes(build);
      if (isOld || build.state === BuildState.EXPIRED) await this.#drop(build);
    }
    await this.#dropOrphans(siteId);
  }

  /** A stage that was killed while its build was being dropped leaves bytes that no build owns. */
  async #dropOrphans(siteId: string): Promise<void> {
    const version = await this.catalog.artifacts.oldestVersion(siteId);
    if (version === undefined || (await this.catalog.builds.get(buildKey({ siteId, version })))) return;
    await this.catalog.dropBuild({ siteId, version });
    await this.#dropOrphans(siteId);
  }

  /** A rollback checks the same record, so it can never choose a version that is about to go. */
  async #raiseFloor(siteId: string, version: number): Promise<Site | undefined> {
    await this.catalog.sites.update(siteId, (site) => {
      const floor = Math.min(version, site?.servingVersion ?? 0);
      return site && floor > site.oldestRetainedVersion
        ? { ...site, oldestRetainedVersion: floor }
        : undefined;
    });
    return this.catalog.sites.get(siteId);
  }

  async #drop(build: Build): Promise<void> {
    await this.catalog.builds.update(
      buildKey(build),
      (current) => current && { ...current, state: BuildState.EXPIRED },
    );
    await this.catalog.dropBuild(build);
  }
}
