import { isDeepStrictEqual } from 'node:util';
import { Build, BuildOptions, BuildState, invalidArgument, type Site } from '@forage/api';
import { buildKey, type Catalog, sitePrefix, STAGES, traced, traceHeaders } from '@forage/platform';
import type { RunningBuilds } from './running-builds.ts';

export class Builds {
  constructor(
    private readonly catalog: Catalog,
    private readonly running: RunningBuilds,
  ) {}

  /** Joins a running build of the same photos and options, which is also how a cut-off build goes on. */
  async start(siteId: string, options: BuildOptions): Promise<Build> {
    const site = await this.catalog.requireSite(siteId);
    if (options.excludedUserIds.length > 0 && !options.unpublished) {
      const message = 'Set "unpublished" on a build that leaves photographers out.';
      throw invalidArgument('options.excluded_user_ids', 'PARTIAL_BUILD_PUBLISHED', message);
    }
    const same = (await this.running.ofSite(siteId)).find(
      (build) => build.siteRevision === site.revision && isDeepStrictEqual(build.options, options),
    );
    if (!same) return (await this.startIf(siteId, () => true, options)) ?? this.start(siteId, options);
    await this.running.announce(same);
    return same;
  }

  /** Tests the condition and takes the version in one step, so two replicas start one build between them. */
  async startIf(
    siteId: string,
    isDue: (site: Site) => boolean,
    options = BuildOptions.create(),
  ): Promise<Build | undefined> {
    const upToDate = options.unpublished ? {} : { unbuiltChangeCount: 0, staleTime: undefined };
    const site = await this.catalog.sites.update(siteId, (current) =>
      current && isDue(current)
        ? { ...current, ...upToDate, latestVersion: current.latestVersion + 1 }
        : undefined,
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
    await this.running.announce(build);
    return build;
  }

  async newestFirst(siteId: string): Promise<Build[]> {
    await this.catalog.requireSite(siteId);
    return (await this.catalog.builds.list(sitePrefix(siteId))).reverse();
  }
}
