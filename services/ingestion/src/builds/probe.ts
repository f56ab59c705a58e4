import {
  type Failure,
  ForageError,
  type LatLng,
  type PlannerServiceDefinition,
  type Site,
  toDuration,
} from '@forage/api';
import type { ApiClient } from '@forage/api/client';
import type { BuildId, Catalog } from '@forage/catalog';

const PROBE_WALK = { duration: toDuration(90 * 60), localStartTime: '2030-05-01T11:00' };
const PROBE_TIMEOUT_MS = 20_000;
/** A model has collapsed when it keeps less than this share of any measure of the serving one. */
const LEAST_SHARE = 0.5;
/** Below this, halving is chance. */
const LEAST_TELLING_COUNT = 5;

interface Measures {
  photos: number;
  spots: number;
  /** NaN, which compares with nothing, when the site is closed at that hour. */
  'stops on a probe walk': number;
}

/** Tries a model out before it serves. */
export class Probe {
  constructor(
    private readonly catalog: Catalog,
    private readonly planner: () => ApiClient<PlannerServiceDefinition>,
  ) {}

  /** Why the build must be held, if it must. Rejects when the planner or the store cannot be asked. */
  async collapseOf({ siteId, version }: BuildId, { servingVersion }: Site): Promise<Failure | undefined> {
    const held = (finding: string): Failure => ({
      code: 'FAILED_PRECONDITION',
      reason: 'MODEL_COLLAPSED',
      message: `Version ${version} is held because ${finding}.`,
    });
    const built = await this.#measure({ siteId, version });
    if (!built) return held('no walk can be planned from it');
    const serving = servingVersion ? await this.#measure({ siteId, version: servingVersion }) : undefined;
    for (const [name, before] of Object.entries(serving ?? {}) as [keyof Measures, number][]) {
      const hasCollapsed =
        before >= LEAST_TELLING_COUNT ? built[name] < LEAST_SHARE * before : built[name] === 0 && before > 0;
      if (hasCollapsed)
        return held(`it has ${built[name]} ${name} where version ${servingVersion} has ${before}`);
    }
    return undefined;
  }

  /** Undefined for a model that is broken. */
  async #measure(build: BuildId): Promise<Measures | undefined> {
    try {
      const { spots, photoSpots } = await this.catalog.artifacts.load(build, 'spots', [
        'spots',
        'photoSpots',
      ]);
      const stopCount = await this.#countStops(build, spots[0].location!);
      return { photos: photoSpots.length, spots: spots.length, 'stops on a probe walk': stopCount };
    } catch (error) {
      if (error instanceof ForageError && !mayPass(error)) return undefined;
      throw error;
    }
  }

  async #countStops({ siteId, version }: BuildId, start: LatLng): Promise<number> {
    try {
      const request = { ...PROBE_WALK, siteId, modelVersion: version, start };
      return (await this.planner().planWalk(request, { timeoutMs: PROBE_TIMEOUT_MS })).stops.length;
    } catch (error) {
      if (ForageError.from(error).reason === 'SITE_CLOSED') return NaN;
      throw error;
    }
  }
}

/** An outage, a wrong token or a planner that is not upgraded yet says nothing about the model. */
function mayPass({ code, reason }: ForageError): boolean {
  const codes = [
    'UNAVAILABLE',
    'DEADLINE_EXCEEDED',
    'CANCELLED',
    'RESOURCE_EXHAUSTED',
    'UNAUTHENTICATED',
    'PERMISSION_DENIED',
  ];
  return codes.includes(code) || reason === 'ARTIFACT_TOO_NEW';
}
