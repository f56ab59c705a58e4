import { type Build, BuildState, type Failure, ForageError, type Site, StageState } from '@forage/api';
import {
  BUILD_EVENTS,
  type BuildId,
  buildKey,
  type Catalog,
  type EventBus,
  type Logger,
  SITE_EVENTS,
  sitePrefix,
} from '@forage/platform';
import type { RunningBuilds } from './running-builds.ts';
import { withProgress } from './stage-progress.ts';

/** Ends builds, and moves each site's serving version. */
export class Publisher {
  constructor(
    private readonly catalog: Catalog,
    private readonly bus: EventBus,
    private readonly running: RunningBuilds,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.bus.subscribe({
      topic: BUILD_EVENTS,
      group: 'publisher',
      handle: (event) => this.#settle(event),
    });
  }

  /** Leaves the highest published version alone, so that no repeated event can undo the rollback. */
  async rollBack(siteId: string, requestedVersion: number): Promise<Site> {
    const { servingVersion } = await this.catalog.requireSite(siteId);
    const target = requestedVersion
      ? await this.catalog.requireBuild({ siteId, version: requestedVersion })
      : (await this.catalog.builds.list(sitePrefix(siteId))).findLast(
          ({ version, state }) => version < servingVersion && state === BuildState.PUBLISHED,
        );
    if (target?.state !== BuildState.PUBLISHED) {
      const fault = target
        ? `Version ${target.version} was never published`
        : 'No earlier version was published';
      const message = `${fault}; see "forage builds --site ${siteId}".`;
      throw new ForageError('FAILED_PRECONDITION', 'NO_VERSION_TO_ROLL_BACK_TO', message, 'version');
    }
    const site = await this.catalog.sites.update(
      siteId,
      (current) => current && { ...current, servingVersion: target.version },
    );
    await this.bus.publish(SITE_EVENTS, { siteId });
    return site!;
  }

  async #settle(id: BuildId): Promise<void> {
    const build = await this.catalog.builds.get(buildKey(id));
    if (!build) return;
    if (build.state !== BuildState.RUNNING) return this.running.remove(build);

    const { stages } = await withProgress(this.catalog, build);
    const failed = stages.find(({ state }) => state === StageState.FAILED);
    if (failed) return this.#end(build, BuildState.FAILED, failed.failure);
    if (stages.some(({ state }) => state !== StageState.DONE)) return;
    return build.options!.unpublished ? this.#end(build, BuildState.UNPUBLISHED) : this.#publish(build);
  }

  async #publish(build: Build): Promise<void> {
    const { siteId, version } = build;
    await this.catalog.sites.update(siteId, (site) =>
      site && site.highestPublishedVersion < version
        ? { ...site, servingVersion: version, highestPublishedVersion: version }
        : undefined,
    );
    const { highestPublishedVersion } = await this.catalog.requireSite(siteId);
    if (highestPublishedVersion > version) return this.#end(build, BuildState.SUPERSEDED);

    await this.bus.publish(SITE_EVENTS, { siteId });
    for (const other of await this.running.ofSite(siteId)) {
      if (other.version < version && !other.options!.unpublished)
        await this.#end(other, BuildState.SUPERSEDED);
    }
    await this.#end(build, BuildState.PUBLISHED);
  }

  async #end(build: Build, state: BuildState, failure?: Failure): Promise<void> {
    const ended = await this.catalog.builds.update(buildKey(build), (current) =>
      current?.state === BuildState.RUNNING ? { ...current, state, failure, endTime: new Date() } : undefined,
    );
    await this.running.remove(build);
    if (ended)
      this.logger.info(
        { site: build.siteId, version: build.version, state: BuildState[state] },
        'build ended',
      );
  }
}
