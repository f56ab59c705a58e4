import { type Build, BuildState, type Failure, ForageError, type Site, StageState } from '@forage/api';
import type { BuildId, StageResults } from '@forage/catalog';
import { BUILD_EVENTS, type EventBus } from '@forage/platform';
import type { Records } from '../records.ts';
import type { Probe } from './probe.ts';
import type { Retention } from './retention.ts';
import type { RunningBuilds } from './running-builds.ts';
import { servesErasedVersion, type ServingVersions } from './serving-versions.ts';
import { withProgress } from './stage-progress.ts';

/** What `forage status` calls the step after the last stage. */
export const PUBLISH_STEP = 'publish';

type Ending = [state: BuildState, why?: Failure];

/** Decides how each build ends. Every step is safe to repeat. */
export class Publisher {
  constructor(
    private readonly records: Records,
    private readonly results: StageResults,
    private readonly bus: EventBus,
    private readonly running: RunningBuilds,
    private readonly serving: ServingVersions,
    private readonly probe: Pick<Probe, 'collapseOf'>,
    private readonly retention: Retention,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.bus.subscribe({
      topic: BUILD_EVENTS,
      group: 'publisher',
      handle: (event) => this.#settle(event),
    });
  }

  async #settle(id: BuildId): Promise<void> {
    const build = await this.records.builds.get(id);
    if (build?.state !== BuildState.RUNNING) return;
    const site = await this.records.sites.get(id);
    if (!site) return this.running.end(build, BuildState.SUPERSEDED);
    const ending = await this.#endingOf(build, site);
    if (!ending) return;
    await this.running.end(build, ...ending);
    await this.retention.apply(build.siteId);
  }

  async #endingOf(build: Build, site: Site): Promise<Ending | undefined> {
    const { stages, options, version } = await withProgress(this.records, build);
    const failed = stages.find(({ state }) => state === StageState.FAILED);
    if (failed) return [BuildState.FAILED, failed.failure];
    if (stages.some(({ state }) => state !== StageState.DONE)) return undefined;
    if (options!.unpublished) return [BuildState.UNPUBLISHED];
    if (version <= site.highestPublishedVersion || servesErasedVersion(site)) return this.#publish(build);

    let collapse: Failure | undefined;
    try {
      collapse = await this.probe.collapseOf(build, site);
    } catch (error) {
      if (!(error instanceof ForageError)) throw error;
      // Other sites' builds must still fail or finish, so this one waits for the reconciler.
      const failure = { ...error.toFailure(), message: `The planner gave no probe walk: ${error.message}` };
      await this.results.noteFailure(build, PUBLISH_STEP, { failure });
      return undefined;
    }
    return collapse ? [BuildState.HELD, collapse] : this.#publish(build);
  }

  async #publish(build: Build): Promise<Ending> {
    const { siteId, version } = build;
    const site = await this.serving.publish(build);
    if (version < Math.max(site.highestPublishedVersion, site.oldestRetainedVersion))
      return [BuildState.SUPERSEDED];
    if (version > site.highestPublishedVersion) {
      const message = `Version ${version} is held because the site was rolled back.`;
      return [BuildState.HELD, { code: 'FAILED_PRECONDITION', reason: 'SITE_PINNED', message }];
    }
    for (const other of await this.running.ofSite(siteId)) {
      if (other.version < version && !other.options!.unpublished)
        await this.running.end(other, BuildState.SUPERSEDED);
    }
    return [BuildState.PUBLISHED];
  }
}
