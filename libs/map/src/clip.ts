// Clips lists of whole coordinates, two to a point, to a rectangle. The reader and the tile cutter share it.

/** The least and then the greatest value on each axis. */
export type Rectangle = [number, number, number, number];

/** The stretches of a line that touch the rectangle, each with the point before it and the point after it. */
export function runsWithin(line: number[], rectangle: Rectangle): number[][] {
  const runs: number[][] = [];
  let start = -1;
  for (let at = 0; at < line.length; at += 2) {
    const touches = at + 2 < line.length && sharesWithin(line, at, rectangle) !== undefined;
    if (touches && start < 0) start = at;
    if (touches || start < 0) continue;
    runs.push(line.slice(start, at + 2));
    start = -1;
  }
  return runs;
}

/** How far along the segment that starts at `at` it enters the rectangle and leaves it (Liang and Barsky). */
export function sharesWithin(line: number[], at: number, rectangle: Rectangle): [number, number] | undefined {
  let [enters, leaves] = [0, 1];
  for (let axis = 0; axis < 2; axis++) {
    const from = line[at + axis];
    const step = line[at + 2 + axis] - from;
    const [least, greatest] = [rectangle[axis], rectangle[axis + 2]];
    if (step === 0 && (from < least || from > greatest)) return undefined;
    if (step === 0) continue;
    enters = Math.max(enters, ((step > 0 ? least : greatest) - from) / step);
    leaves = Math.min(leaves, ((step > 0 ? greatest : least) - from) / step);
  }
  return enters <= leaves ? [enters, leaves] : undefined;
}

/** The part of a ring inside the rectangle (Sutherland and Hodgman). Empty when it has no area. */
export function clipRing(ring: number[], rectangle: Rectangle): number[] {
  const clipped = rectangle.reduce(
    (rest, edge, side) => clipAt(rest, side % 2, edge, side < 2 ? 1 : -1),
    ring,
  );
  return signedArea(clipped) === 0 ? [] : clipped;
}

function clipAt(ring: number[], axis: number, edge: number, inward: number): number[] {
  const kept: number[] = [];
  for (let from = ring.length - 2, to = 0; to < ring.length; from = to, to += 2) {
    const before = inward * (ring[from + axis] - edge);
    const after = inward * (ring[to + axis] - edge);
    if (before * after < 0) kept.push(...between(ring, from, to, before / (before - after)));
    if (after >= 0) kept.push(ring[to], ring[to + 1]);
  }
  return kept;
}

/** The point a share of the way from one point of a list to another. */
export function between(points: number[], from: number, to: number, share: number): [number, number] {
  return [
    Math.round(points[from] + share * (points[to] - points[from])),
    Math.round(points[from + 1] + share * (points[to + 1] - points[from + 1])),
  ];
}

/** Positive when the ring turns from the first axis towards the second. */
export function signedArea(ring: number[]): number {
  let sum = 0;
  for (let at = 2; at + 2 < ring.length; at += 2)
    sum +=
      (ring[at] - ring[0]) * (ring[at + 3] - ring[1]) - (ring[at + 2] - ring[0]) * (ring[at + 1] - ring[1]);
  return sum / 2;
}
