// What an evaluation asks of Forage. Nothing here publishes, or leaves a build behind.
import {
  type Fields,
  ForageError,
  listAll,
  pages,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  type PlanWalkRequest,
  ProfilingServiceDefinition,
  SiteServiceDefinition,
  type Snapshot,
  TripServiceDefinition,
  Walk,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Answer, SpotMap, type WholeModel } from '@forage/evaluation';
import { areaHolds } from '@forage/geo';
import { SnapshotBuilder } from '@forage/snapshot';
import { FORAGE } from '../../terminal/program-name.ts';
import type { TemporaryBuilds } from './temporary-builds.ts';

/** A real walk can break today's opening hours or ways. Any other error ends the evaluation. */
const REFUSALS = new Set([
  'SITE_CLOSED',
  'START_TOO_FAR',
  'END_UNREACHABLE',
  'REQUIRED_SPOT_CLOSED',
  'REQUIRED_SPOT_UNREACHABLE',
  'REQUIRED_SPOTS_DO_NOT_FIT',
]);

export interface TrialModel {
  modelVersion: number;
  map: SpotMap;
}

export class SiteApi {
  constructor(
    private readonly forage: Connection,
    readonly siteId: string,
    private readonly builds: TemporaryBuilds,
  ) {}

  /** The photos as a build sees them, but for their tags, which no measure reads. */
  async snapshot(): Promise<Snapshot> {
    const { siteId, forage } = this;
    const site = await forage.to(SiteServiceDefinition).getSite({ siteId });
    const builder = new SnapshotBuilder(site);
    const { listPhotos } = forage.to(PhotoServiceDefinition);
    for await (const { photos } of pages((page) => listPhotos({ siteId, ...page }))) {
      for (const photo of photos) {
        if (areaHolds(site.area!, photo.location!)) builder.add({ ...photo, tags: [], machineTags: [] });
      }
    }
    if (builder.photoCount > 0) return builder.finish();
    const message = `Site "${siteId}" has no photos; add some with "${FORAGE} import FILE --site ${siteId}".`;
    throw new ForageError('FAILED_PRECONDITION', 'TOO_FEW_PHOTOS', message);
  }

  /** The model is dropped when the work has ended. */
  withModel<Result>(
    excludedUserIds: string[],
    work: (model: TrialModel) => Promise<Result>,
  ): Promise<Result> {
    const { listSpots } = this.forage.to(PlannerServiceDefinition);
    return this.builds.use(excludedUserIds, async (modelVersion) => {
      const spots = await listAll(
        (page) => listSpots({ siteId: this.siteId, modelVersion, ...page }),
        (page) => page.spots,
      );
      return work({ modelVersion, map: new SpotMap(spots) });
    });
  }

  async describe({ modelVersion, map }: TrialModel): Promise<WholeModel> {
    const version = { siteId: this.siteId, modelVersion };
    const { getModelSummary, listTrips } = this.forage.to(TripServiceDefinition);
    const { listSpotTopics } = this.forage.to(ProfilingServiceDefinition);
    return {
      map,
      summary: await getModelSummary(version),
      trips: await listAll(
        (page) => listTrips({ ...version, ...page }),
        (page) => page.trips,
      ),
      topics: await listAll(
        (page) => listSpotTopics({ ...version, ...page }),
        (page) => page.spots,
      ),
    };
  }

  async plan(modelVersion: number, request: Fields<PlanWalkRequest>): Promise<Answer> {
    const startMs = performance.now();
    const walk = await this.forage
      .to(PlannerServiceDefinition)
      .planWalk({ ...request, siteId: this.siteId, modelVersion })
      .catch((error: unknown) => {
        if (error instanceof ForageError && REFUSALS.has(error.reason)) return Walk.create();
        throw error;
      });
    return { walk, seconds: (performance.now() - startMs) / 1000 };
  }
}
