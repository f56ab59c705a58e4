import { type Build, BuildState, ForageError, type Site } from '@forage/api';
import type { BuildId, Happening, Outbox } from '@forage/catalog';
import { type EventBus, SITE_EVENTS } from '@forage/platform';
import type { Records } from '../records.ts';

/** A version that holds an erased photographer serves only until its replacement is built, or has failed. */
export function servesErasedVersion({ servingVersion, oldestRetainedVersion }: Site): boolean {
  return servingVersion > 0 && servingVersion < oldestRetainedVersion;
}

/** Every move of a site's serving version. Each is one compare-and-set of the site's record. */
export class ServingVersions {
  constructor(
    private readonly records: Records,
    private readonly bus: EventBus,
    private readonly outbox: Outbox,
  ) {}

  /** Compares with the highest version ever published, so that no repeated event can undo a rollback. */
  async publish({ siteId, version }: BuildId): Promise<Site> {
    await this.#change(siteId, 'model.published', (site) => {
      if (version <= site.highestPublishedVersion || version < site.oldestRetainedVersion) return undefined;
      if (site.pinned && !servesErasedVersion(site)) return undefined;
      return { servingVersion: version, highestPublishedVersion: version };
    });
    return this.records.requireSite(siteId);
  }

  async rollBack(siteId: string, requestedVersion: number): Promise<Site> {
    const { servingVersion } = await this.records.requireSite(siteId);
    const target = requestedVersion
      ? await this.records.requireBuild({ siteId, version: requestedVersion })
      : await this.#newest(siteId, BuildState.PUBLISHED, (version) => version < servingVersion);
    const site = await this.#change(siteId, 'model.rolled_back', ({ oldestRetainedVersion }) =>
      target?.state === BuildState.PUBLISHED && target.version >= oldestRetainedVersion
        ? { servingVersion: target.version, pinned: true }
        : undefined,
    );
    if (site) return site;
    const fault = requestedVersion
      ? `Version ${requestedVersion} is not a retained, published one`
      : 'No earlier published version is retained';
    const message = `${fault}.`;
    throw new ForageError('FAILED_PRECONDITION', 'NO_VERSION_TO_ROLL_BACK_TO', message, 'version');
  }

  async release(siteId: string): Promise<Site> {
    const { highestPublishedVersion } = await this.records.requireSite(siteId);
    await this.#change(siteId, undefined, () => ({ pinned: false }));
    const held = await this.#newest(siteId, BuildState.HELD, (version) => version >= highestPublishedVersion);
    if (held && (await this.publish(held)).highestPublishedVersion === held.version) {
      await this.records.builds.patch(held, () => ({ state: BuildState.PUBLISHED, failure: undefined }));
    }
    return this.records.requireSite(siteId);
  }

  /** Stops serving a version that holds an erased photographer. The next good build serves again. */
  async withdraw(siteId: string): Promise<void> {
    await this.#change(siteId, 'model.withdrawn', (site) =>
      servesErasedVersion(site) ? { servingVersion: 0, pinned: false } : undefined,
    );
  }

  async #newest(
    siteId: string,
    state: BuildState,
    fits: (version: number) => boolean,
  ): Promise<Build | undefined> {
    const builds = await this.records.builds.list({ siteId });
    return builds.findLast((build) => build.state === state && fits(build.version));
  }

  async #change(
    siteId: string,
    type: Happening['type'] | undefined,
    fieldsFor: (site: Site) => Partial<Site> | undefined,
  ): Promise<Site | undefined> {
    const changed = await this.records.sites.patch({ siteId }, (site) => {
      const fields = fieldsFor(site);
      if (!fields) return undefined;
      const versions = { modelVersion: fields.servingVersion, previousVersion: site.servingVersion };
      const hasMoved = versions.modelVersion !== versions.previousVersion;
      return {
        ...fields,
        ...this.outbox.carrying(site, type && hasMoved ? { type, siteId, ...versions } : undefined),
      };
    });
    await this.outbox.collect(this.records.sites, changed);
    if (changed) await this.bus.publish(SITE_EVENTS, { siteId });
    return changed;
  }
}
