// Space is cut into cells around a few pivots, and each center is listed in the cells nearest to it. A point that
// meets only its own cell's list mostly finds its nearest center, and otherwise a near one.
import type { NearestCenters } from './nearest-centers.ts';

export const CELLS_PER_CENTER = 6;

/** For each pivot, the rows of some centers, and at least one. `nearest` is left with other centers. */
export function centersByCell(
  centers: Float32Array,
  pivots: Float32Array,
  nearest: NearestCenters,
): number[][] {
  const all = [...Array(centers.length / nearest.dimensions).keys()];
  const asPoints = new Int8Array(centers);
  const excesses = Array.from({ length: pivots.length / nearest.dimensions }, (_, pivot) => {
    const ofPivot = new Float32Array(all.length);
    nearest.use(pivots, [pivot]).assign(asPoints, ofPivot);
    return ofPivot;
  });
  const ofCenter = new Float32Array(excesses.length);
  const limits = all.map((center) => {
    for (let pivot = 0; pivot < excesses.length; pivot++) ofCenter[pivot] = excesses[pivot][center];
    return ofCenter.sort()[Math.min(CELLS_PER_CENTER, excesses.length) - 1];
  });
  return excesses.map((ofPivot) => {
    const list = all.filter((center) => ofPivot[center] <= limits[center]);
    return list.length > 0 ? list : all;
  });
}
