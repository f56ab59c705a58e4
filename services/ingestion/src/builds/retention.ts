import { BuildState, type Site } from '@forage/api';
import type { BuildId, StageResults } from '@forage/catalog';
import type { Records } from '../records.ts';
import type { IngestionSettings } from '../settings.ts';

/** Removes old model versions: never the serving one, and never a running build's. */
export class Retention {
  constructor(
    private readonly records: Records,
    private readonly results: StageResults,
    private readonly settings: Pick<IngestionSettings, 'retainedVersions'>,
  ) {}

  async apply(siteId: string): Promise<void> {
    const builds = await this.records.builds.list({ siteId });
    const published = builds.filter(({ state }) => state === BuildState.PUBLISHED);
    const site = await this.#raiseFloor(siteId, published.at(-this.settings.retainedVersions)?.version ?? 0);
    if (!site) return;

    const ended = builds.filter(
      ({ state, version }) => state !== BuildState.RUNNING && version !== site.servingVersion,
    );
    // Counted by state, so that experiments and failures never push out a version that could yet serve.
    const counted = ended.filter(({ options }) => !options?.temporary);
    const surplus = counted.filter(
      ({ state, version }) =>
        state !== BuildState.PUBLISHED &&
        counted.filter((other) => other.state === state && other.version > version).length >=
          this.settings.retainedVersions,
    );
    for (const build of ended) {
      const isOld = build.version < site.oldestRetainedVersion || surplus.includes(build);
      if (isOld || build.state === BuildState.EXPIRED) await this.drop(build);
    }
    await this.#dropOrphans(siteId);
  }

  /** A stage that was killed while its build was being dropped leaves bytes that no build owns. */
  async #dropOrphans(siteId: string): Promise<void> {
    for (const version of await this.results.versionsOf(siteId))
      if (!(await this.records.builds.get({ siteId, version }))) await this.results.drop({ siteId, version });
  }

  /** A rollback checks the same record, so it can never choose a version that is about to go. */
  async #raiseFloor(siteId: string, version: number): Promise<Site | undefined> {
    await this.records.sites.patch({ siteId }, (site) => {
      const floor = Math.min(version, site.servingVersion);
      return floor > site.oldestRetainedVersion ? { oldestRetainedVersion: floor } : undefined;
    });
    return this.records.sites.get({ siteId });
  }

  /** Removes the build's record last, so that a cut-off removal can be found and finished. */
  async drop(build: BuildId): Promise<void> {
    await this.records.builds.patch(build, () => ({ state: BuildState.EXPIRED }));
    await this.records.sites.patch(build, ({ buildIds }) => {
      delete buildIds[build.version];
      return { buildIds };
    });
    await this.results.drop(build);
    await this.records.builds.delete([build]);
  }
}
