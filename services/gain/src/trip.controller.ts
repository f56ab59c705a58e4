import {
  type GetModelSummaryRequest,
  type ListTripsRequest,
  type ListTripsResponse,
  type ModelSummary,
  type Trip,
  TripServiceDefinition,
} from '@forage/api';
import { type BuildId, Catalog, ModelVersions, pageOfVersion } from '@forage/platform';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { modelSummary, observedTrips } from './observed-trips.ts';

/** Enough to page through one large site's trips without reading its artifacts again. */
const MEMORY_MB = 32;
const BYTES_PER_STAY = 250;

interface Observed {
  summary: ModelSummary;
  trips: Trip[];
  sizeBytes: number;
}

@Serves(TripServiceDefinition)
export class TripController {
  readonly #versions: ModelVersions<Observed>;

  constructor(@Inject(Catalog) private readonly catalog: Catalog) {
    this.#versions = new ModelVersions(catalog, (build) => this.#load(build), MEMORY_MB);
  }

  async getModelSummary(request: GetModelSummaryRequest): Promise<ModelSummary> {
    return (await this.#versions.open(request)).model.summary;
  }

  async listTrips(request: ListTripsRequest): Promise<ListTripsResponse> {
    const { version, model } = await this.#versions.open(request);
    const { items, nextPageToken } = pageOfVersion(model.trips, version, request);
    await this.catalog.tombstones.refresh();
    const trips = items.filter(({ userId }) => !this.catalog.tombstones.has(userId));
    return { trips, nextPageToken, modelVersion: version };
  }

  async #load(build: BuildId): Promise<Observed> {
    const { artifacts } = this.catalog;
    const [snapshot, spots, words, gain] = await Promise.all([
      artifacts.load(build, 'snapshot'),
      artifacts.load(build, 'spots'),
      artifacts.load(build, 'words'),
      artifacts.load(build, 'gain'),
    ]);
    const inputs = { snapshot, spots, words };
    const trips = observedTrips(inputs);
    const stayCount = trips.reduce((count, { stays }) => count + stays.length, 0);
    return {
      summary: modelSummary(build.version, inputs, gain),
      trips,
      sizeBytes: BYTES_PER_STAY * (1 + stayCount),
    };
  }
}
