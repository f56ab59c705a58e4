import type { Overlap } from '../problem.ts';

/** For each place, the entries `first[place]` up to `first[place + 1]`. */
export interface OverlapLists {
  readonly first: Int32Array;
  readonly other: Int32Array;
  /** 1 − share: what the weaker of the two keeps. */
  readonly kept: Float64Array;
}

/** For each place, the overlapping places that outrank it. */
export function listOverlaps(
  overlaps: readonly Overlap[],
  size: number,
  outranks: (place: number, other: number) => boolean,
): OverlapLists {
  const owners = overlaps.map(({ first, second }) => (outranks(first, second) ? second : first));
  const first = new Int32Array(size + 1);
  for (const owner of owners) first[owner]++;
  for (let place = 1; place <= size; place++) first[place] += first[place - 1];
  const other = new Int32Array(overlaps.length);
  const kept = new Float64Array(overlaps.length);
  overlaps.forEach((overlap, index) => {
    const entry = --first[owners[index]];
    other[entry] = overlap.first + overlap.second - owners[index];
    kept[entry] = 1 - overlap.share;
  });
  return { first, other, kept };
}

/** The share of its worth that `place` keeps beside the stronger places that are visited. */
export function keptShare(stronger: OverlapLists, place: number, visited: Uint8Array): number {
  let kept = 1;
  for (let entry = stronger.first[place]; entry < stronger.first[place + 1]; entry++) {
    if (visited[stronger.other[entry]]) kept *= stronger.kept[entry];
  }
  return kept;
}
