import { indexList, metersBetween, type Place, type RowsNear, squareKey } from '@forage/geo/plane';
import { groupBy } from '@forage/snapshot';
import { SPOT_PARAMETERS } from './parameters.ts';
import type { WeightedPhotos } from './weighted-photos.ts';

const { bandwidthMeters } = SPOT_PARAMETERS;
const KERNEL_REACH_METERS = 3 * bandwidthMeters;
const ARRIVED_METERS = 0.05;
const MAX_CLIMB_STEPS = 200;

export interface Peak extends Place {
  height: number;
}

/** A Gaussian kernel density of the weighted photos. They are pooled in small squares, so a crowd costs no more than its area. */
export class Density {
  readonly #pools: (Place & { weight: number })[] = [];
  readonly #poolsNear: RowsNear;

  constructor({ rows, east, north, weights }: WeightedPhotos) {
    for (const pooled of groupBy(rows, (row) => squareKey(east[row], north[row], bandwidthMeters)).values()) {
      const sum = (valueOf: (row: number) => number): number =>
        pooled.reduce((total, row) => total + weights[row] * valueOf(row), 0);
      const weight = sum(() => 1);
      this.#pools.push({
        east: sum((row) => east[row]) / weight,
        north: sum((row) => north[row]) / weight,
        weight,
      });
    }
    this.#poolsNear = indexList(this.#pools);
  }

  /** The peak that lies uphill, by mean shift. */
  climb(start: Place): Peak {
    let here = start;
    for (let step = 1; ; step++) {
      const next = this.#shift(here);
      if (step === MAX_CLIMB_STEPS || metersBetween(here, next) < ARRIVED_METERS) return next;
      here = next;
    }
  }

  /** Every peak. */
  peaks(): Peak[] {
    const heights = this.#pools.map((pool) => this.#shift(pool).height);
    const isSummit = ({ east, north }: Place, pool: number): boolean =>
      this.#poolsNear(east, north, 2 * bandwidthMeters).every((other) => heights[other] <= heights[pool]);
    return this.#pools.filter(isSummit).map((summit) => this.climb(summit));
  }

  /** The kernel-weighted mean around a place, with the density at the place itself. */
  #shift(from: Place): Peak {
    let height = 0;
    let east = 0;
    let north = 0;
    for (const index of this.#poolsNear(from.east, from.north, KERNEL_REACH_METERS)) {
      const pool = this.#pools[index];
      const squaredMeters = (pool.east - from.east) ** 2 + (pool.north - from.north) ** 2;
      const pull = pool.weight * Math.exp(-squaredMeters / (2 * bandwidthMeters ** 2));
      height += pull;
      east += pull * pool.east;
      north += pull * pool.north;
    }
    return height > 0
      ? { east: east / height, north: north / height, height }
      : { east: from.east, north: from.north, height };
  }
}
