import { isDeepStrictEqual } from 'node:util';
import { Build, type BuildOptions, BuildState, invalidArgument, type Site } from '@forage/api';
import { buildKey, type Catalog, sitePrefix, STAGES } from '@forage/platform';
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
    const build = same ?? (await this.#create(site, options));
    await this.running.announce(build);
    return build;
  }

  async newestFirst(siteId: string): Promise<Build[]> {
    await this.catalog.requireSite(siteId);
    return (await this.catalog.builds.list(sitePrefix(siteId))).reverse();
  }

  async #create({ siteId }: Site, options: BuildOptions): Promise<Build> {
    const site = (await this.catalog.sites.update(
      siteId,
      (current) => current && { ...current, latestVersion: current.latestVersion + 1 },
    ))!;
    const build = Build.create({
      siteId,
      version: site.latestVersion,
      state: BuildState.RUNNING,
      stages: Object.keys(STAGES).map((name) => ({ name })),
      options,
      siteRevision: site.revision,
      createTime: new Date(),
    });
    await this.running.add(build);
    await this.catalog.builds.insert(buildKey(build), build);
    return build;
  }
}
