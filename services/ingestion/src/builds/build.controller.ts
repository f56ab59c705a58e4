import {
  type Build,
  BuildOptions,
  BuildServiceDefinition,
  type CreateBuildRequest,
  type GetBuildRequest,
  type KeepBuildRequest,
  type ListBuildsRequest,
  type ListBuildsResponse,
  type ReleaseSiteRequest,
  type RollBackSiteRequest,
  type Site,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { pageOfItems } from '@forage/platform';
import { type Call, Serves } from '@forage/platform/host';
import { Builds } from './builds.ts';
import { listedBuilds } from './listed-builds.ts';
import { ServingVersions } from './serving-versions.ts';
import { withProgress } from './stage-progress.ts';
import { TemporaryBuilds } from './temporary-builds.ts';

@Serves(BuildServiceDefinition, [Catalog, Builds, ServingVersions, TemporaryBuilds])
export class BuildController {
  constructor(
    private readonly catalog: Catalog,
    private readonly builds: Builds,
    private readonly serving: ServingVersions,
    private readonly temporary: TemporaryBuilds,
  ) {}

  async createBuild({ siteId, options = BuildOptions.create() }: CreateBuildRequest): Promise<Build> {
    return withProgress(this.catalog, await this.builds.start(siteId, options));
  }

  async getBuild(request: GetBuildRequest, call: Call): Promise<Build> {
    await this.catalog.requireSite(request.siteId, call);
    return withProgress(this.catalog, await this.catalog.requireBuild(request));
  }

  async listBuilds(request: ListBuildsRequest, call: Call): Promise<ListBuildsResponse> {
    const { siteId } = await this.catalog.requireSite(request.siteId, call);
    const { items, nextPageToken } = pageOfItems(await listedBuilds(this.catalog, siteId), request);
    return {
      builds: await Promise.all(items.map((build) => withProgress(this.catalog, build))),
      nextPageToken,
    };
  }

  async keepBuild(request: KeepBuildRequest): Promise<Build> {
    return withProgress(this.catalog, await this.temporary.keep(request));
  }

  rollBackSite({ siteId, version }: RollBackSiteRequest): Promise<Site> {
    return this.serving.rollBack(siteId, version);
  }

  releaseSite({ siteId }: ReleaseSiteRequest): Promise<Site> {
    return this.serving.release(siteId);
  }
}
