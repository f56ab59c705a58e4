import {
  type Build,
  BuildOptions,
  BuildServiceDefinition,
  type CreateBuildRequest,
  type GetBuildRequest,
  type ListBuildsRequest,
  type ListBuildsResponse,
  type RollBackSiteRequest,
  type Site,
} from '@forage/api';
import { Catalog, pageOfItems } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { Builds } from './builds.ts';
import { Publisher } from './publisher.ts';
import { withProgress } from './stage-progress.ts';

@Serves(BuildServiceDefinition)
export class BuildController {
  constructor(
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(Builds) private readonly builds: Builds,
    @Inject(Publisher) private readonly publisher: Publisher,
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
    return this.publisher.rollBack(siteId, version);
  }
}
