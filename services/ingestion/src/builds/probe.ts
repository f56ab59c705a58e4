import { type Failure, ForageError, type PlannerServiceDefinition, type Site, toDuration } from '@forage/api';
import type { ApiClient } from '@forage/api/client';
import type { BuildId, Catalog } from '@forage/platform';

const PROBE_WALK = { duration: toDuration(90 * 60), localStartTime: '2030-05-01T11:00' };
const PROBE_TIMEOUT_MS = 20_000;
/** A model has collapsed when it keeps less than this share of any measure of the serving one. */
const LEAST_SHARE = 0.5;
/** Below this, halving is chance. */
const LEAST_TELLING_COUNT = 5;

interface Measures {
  photos: number;
  spots: number;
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
      message: `Version ${version} is held because ${finding}; if that is right, publish it with "forage release --site ${siteId}".`,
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
      const { spots, photoSpots } = await this.catalog.artifacts.load(build, 'spots');
      const request = {
        ...PROBE_WALK,
        siteId: build.siteId,
        modelVersion: build.version,
        start: spots[0].location,
      };
      const { stops } = await this.planner().planWalk(request, { timeoutMs: PROBE_TIMEOUT_MS });
      return { photos: photoSpots.length, spots: spots.length, 'stops on a probe walk': stops.length };
    } catch (error) {
      const isBroken =
        error instanceof ForageError &&
        ['INTERNAL', 'DATA_LOSS', 'INVALID_ARGUMENT', 'OUT_OF_RANGE'].includes(error.code);
      if (isBroken) return undefined;
      throw error;
    }
  }
}
