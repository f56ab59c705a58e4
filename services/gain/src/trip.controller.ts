import {
  type GetModelSummaryRequest,
  type ListTripsRequest,
  type ListTripsResponse,
  type ModelSummary,
  type Trip,
  TripServiceDefinition,
} from '@forage/api';
import { type BuildId, Catalog, ModelVersions, pageOfVersion } from '@forage/catalog';
import { type Call, Serves } from '@forage/platform/host';
import { modelSummary } from './model-summary.ts';
import { observedTrips } from './observed-trips.ts';

/** Enough to page through one large site's trips without reading its artifacts again. */
const TRIPS_MEMORY_MB = 32;
const BYTES_PER_STAY = 250;
const SUMMARIES_MEMORY_MB = 1;
const BYTES_PER_SUMMARY = 500;

interface Observed {
  trips: Trip[];
  sizeBytes: number;
}

@Serves(TripServiceDefinition, [Catalog])
export class TripController {
  readonly #summaries: ModelVersions<{ summary: ModelSummary; sizeBytes: number }>;
  readonly #trips: ModelVersions<Observed>;

  constructor(private readonly catalog: Catalog) {
    this.#summaries = new ModelVersions(
      catalog,
      async (build) => ({
        summary: await modelSummary(catalog.artifacts, build),
        sizeBytes: BYTES_PER_SUMMARY,
      }),
      SUMMARIES_MEMORY_MB,
    );
    this.#trips = new ModelVersions(catalog, (build) => this.#loadTrips(build), TRIPS_MEMORY_MB);
  }

  async getModelSummary(request: GetModelSummaryRequest, call: Call): Promise<ModelSummary> {
    return (await this.#summaries.open(request, call)).model.summary;
  }

  async listTrips(request: ListTripsRequest, call: Call): Promise<ListTripsResponse> {
    const { version, model } = await this.#trips.open(request, call);
    const { items, nextPageToken } = pageOfVersion(model.trips, version, request);
    await this.catalog.tombstones.refresh();
    const trips = items.filter((trip) => !this.catalog.tombstones.hides({ ...trip, siteId: request.siteId }));
    return { trips, nextPageToken, modelVersion: version };
  }

  async #loadTrips(build: BuildId): Promise<Observed> {
    const { artifacts } = this.catalog;
    const [snapshot, spots, words] = await Promise.all([
      artifacts.load(build, 'snapshot'),
      artifacts.load(build, 'spots'),
      artifacts.load(build, 'words'),
    ]);
    const trips = await observedTrips({ snapshot, spots, words });
    const stayCount = trips.reduce((count, { stays }) => count + stays.length, 0);
    return { trips, sizeBytes: BYTES_PER_STAY * (1 + stayCount) };
  }
}
