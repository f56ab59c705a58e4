import { isDeepStrictEqual } from 'node:util';
import { Build, BuildOptions, BuildState, invalidArgument, type Site } from '@forage/api';
import {
  buildKey,
  type Catalog,
  photographerHash,
  sitePrefix,
  STAGES,
  traced,
  traceHeaders,
} from '@forage/platform';
import type { RunningBuilds } from './running-builds.ts';

export class Builds {
  constructor(
    private readonly catalog: Catalog,
    private readonly running: RunningBuilds,
  ) {}

  /** Joins a running build of the same photos and options, which is also how a cut-off build goes on. */
  async start(siteId: string, asked: BuildOptions): Promise<Build> {
    const site = await this.catalog.requireSite(siteId);
    const options = { ...asked, excludedUserIds: asked.excludedUserIds.map(photographerHash) };
    if (options.excludedUserIds.length > 0 && !options.unpublished) {
      const message = 'Set "unpublished" on a build that leaves photographers out.';
      throw invalidArgument('options.excluded_user_ids', 'PARTIAL_BUILD_PUBLISHED', message);
    }
    const same = (await this.running.ofSite(siteId)).find(
      (build) => build.siteRevision === site.revision && isDeepStrictEqual(build.options, options),
    );
    if (!same) return (await this.startIf(siteId, () => true, options)) ?? this.start(siteId, asked);
    await this.running.announce(same);
    return same;
  }

  /** Tests the condition and takes the next version in one step. */
  async startIf(
    siteId: string,
    isDue: (site: Site) => boolean,
    options = BuildOptions.create(),
  ): Promise<Build | undefined> {
    const site = await this.catalog.sites.update(siteId, (current) =>
      current && isDue(current) ? { ...current, latestVersion: current.latestVersion + 1 } : undefined,
    );
    if (!site) return undefined;
    return traced({ name: 'build' }, () => this.#create(site, options));
  }

  async #create(site: Site, options: BuildOptions): Promise<Build> {
    const build = Build.create({
      siteId: site.siteId,
      version: site.latestVersion,
      state: BuildState.RUNNING,
      stages: Object.keys(STAGES).map((name) => ({ name })),
      options,
      siteRevision: site.revision,
      createTime: new Date(),
      traceParent: traceHeaders().traceparent,
    });
    await this.running.add(build);
    await this.catalog.builds.insert(buildKey(build), build);
    if (!options.unpublished) await this.#noteTakenUp(site);
    await this.running.announce(build);
    return build;
  }

  async newestFirst(siteId: string): Promise<Build[]> {
    await this.catalog.requireSite(siteId);
    return (await this.catalog.builds.list(sitePrefix(siteId))).reverse();
  }

  /** Comes after the build exists, so that a crash costs a second build and never a change. */
  async #noteTakenUp(taken: Site): Promise<void> {
    await this.catalog.sites.update(
      taken.siteId,
      (site) =>
        site && {
          ...site,
          unbuiltChangeCount: Math.max(0, site.unbuiltChangeCount - taken.unbuiltChangeCount),
          staleTime: site.revision === taken.revision ? undefined : new Date(),
        },
    );
  }
}
