import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Build, BuildOptions, BuildState, invalidArgument, type Site, Stage } from '@forage/api';
import { photographerHash, STAGES } from '@forage/catalog';
import { BUILDS } from '@forage/catalog/tables/ingestion';
import { traced, traceHeaders } from '@forage/platform';
import type { Records } from '../records.ts';
import type { RunningBuilds } from './running-builds.ts';
import type { TemporaryBuilds } from './temporary-builds.ts';

export class Builds {
  constructor(
    private readonly records: Records,
    private readonly running: RunningBuilds,
    private readonly temporary: TemporaryBuilds,
  ) {}

  /** Joins a running build of the same photos and options, which is also how a cut-off build goes on. */
  async start(siteId: string, asked: BuildOptions): Promise<Build> {
    const site = await this.records.requireSite(siteId);
    const options = { ...asked, excludedUserIds: asked.excludedUserIds.map(photographerHash) };
    if (options.excludedUserIds.length > 0 && !options.unpublished) {
      const message = 'Set "unpublished" on a build that leaves photographers out.';
      throw invalidArgument('options.excluded_user_ids', 'PARTIAL_BUILD_PUBLISHED', message);
    }
    const limited = (['personal', 'temporary'] as const).find((option) => options[option]);
    if (limited && !options.unpublished)
      throw invalidArgument(
        `options.${limited}`,
        'PARTIAL_BUILD_PUBLISHED',
        `Set "unpublished" on a ${limited} build.`,
      );
    const imageRevision = await this.#imageRevisionOf(site);
    const same = (await this.running.ofSite(siteId)).find(
      (build) =>
        // Its own client may drop a temporary build at any time.
        !options.temporary &&
        build.siteRevision === site.revision &&
        build.imageRevision === imageRevision &&
        isDeepStrictEqual(build.options, options),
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
    const site = await this.records.sites.patch({ siteId }, (current) => {
      const latestVersion = current.latestVersion + 1;
      return isDue(current)
        ? { latestVersion, buildIds: { ...current.buildIds, [latestVersion]: randomUUID() } }
        : undefined;
    });
    if (!site) return undefined;
    return traced({ name: 'build' }, () => this.#create(site, options));
  }

  async #create(site: Site, options: BuildOptions): Promise<Build> {
    const build = BUILDS.complete({
      siteId: site.siteId,
      version: site.latestVersion,
      state: BuildState.RUNNING,
      stages: Object.keys(STAGES).map((name) => Stage.create({ name })),
      options,
      siteRevision: site.revision,
      imageRevision: await this.#imageRevisionOf(site),
      createTime: new Date(),
      traceParent: traceHeaders().traceparent,
    });
    if (options.temporary) await this.temporary.expireIn(build);
    await this.records.builds.insert(build);
    if (!options.unpublished) await this.#noteTakenUp(site);
    await this.running.announce(build);
    return build;
  }

  /** Comes after the build exists, so that a crash costs a second build and never a change. */
  async #noteTakenUp(taken: Site): Promise<void> {
    await this.records.sites.patch(taken, (site) => ({
      unbuiltChangeCount: Math.max(0, site.unbuiltChangeCount - taken.unbuiltChangeCount),
      staleTime: site.revision === taken.revision ? undefined : new Date(),
    }));
  }

  async #imageRevisionOf(site: Site): Promise<number> {
    return (await this.records.imageRevisions.get(site))?.revision ?? 0;
  }
}
