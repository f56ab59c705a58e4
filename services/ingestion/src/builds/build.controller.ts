import {
  type Build,
  BuildOptions,
  BuildServiceDefinition,
  type CreateBuildRequest,
  type GetBuildRequest,
  type ListBuildsRequest,
  type ListBuildsResponse,
  type ReleaseSiteRequest,
  type RollBackSiteRequest,
  type Site,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { pageOfItems } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { Builds } from './builds.ts';
import { ServingVersions } from './serving-versions.ts';
import { withProgress } from './stage-progress.ts';

@Serves(BuildServiceDefinition, [Catalog, Builds, ServingVersions])
export class BuildController {
  constructor(
    private readonly catalog: Catalog,
    private readonly builds: Builds,
    private readonly serving: ServingVersions,
  ) {}

  async createBuild({ siteId, options = BuildOptions.create() }: CreateBuildRequest): Promise<Build> {
    return withProgress(this.catalog, await this.builds.start(siteId, options));
  }

  async getBuild(request: GetBuildRequest): Promise<Build> {
    return withProgress(this.catalog, await this.catalog.requireBuild(request));
  }

  async listBuilds(request: ListBuildsRequest): Promise<ListBuildsResponse> {
    const { items, nextPageToken } = pageOfItems(await this.builds.newestFirst(request.siteId), request);
    return {
      builds: await Promise.all(items.map((build) => withProgress(this.catalog, build))),
      nextPageToken,
    };
  }

  rollBackSite({ siteId, version }: RollBackSiteRequest): Promise<Site> {
    return this.serving.rollBack(siteId, version);
  }

  releaseSite({ siteId }: ReleaseSiteRequest): Promise<Site> {
    return this.serving.release(siteId);
  }
}
