/** Weighted points as columns of one length. */
export interface Points {
  x: Float64Array;
  y: Float64Array;
  /** NaN where it is missing. Points in two dimensions have NaN throughout. */
  z: Float64Array;
  /** Positive. A weight of 2 means the same as the point given twice. */
  weights: Float64Array;
}

export function selectPoints({ x, y, z, weights }: Points, indices: ArrayLike<number>): Points {
  const select = (column: Float64Array): Float64Array => {
    const selected = new Float64Array(indices.length);
    for (let place = 0; place < indices.length; place++) selected[place] = column[indices[place]];
    return selected;
  };
  return { x: select(x), y: select(y), z: select(z), weights: select(weights) };
}

/** The distinct points with their summed weights, and each given point's index among them. */
export function mergeCoincident(points: Points): { distinct: Points; indices: Uint32Array } {
  const { x, y, weights } = points;
  const z = points.z.map((value) => (Number.isNaN(value) ? Number.MAX_VALUE : value));
  const compare = (a: number, b: number): number => x[a] - x[b] || y[a] - y[b] || z[a] - z[b];
  const indices = new Uint32Array(x.length);
  const firsts: number[] = [];
  for (const point of Array.from(x.keys()).sort(compare)) {
    if (firsts.length === 0 || compare(point, firsts[firsts.length - 1]) !== 0) firsts.push(point);
    indices[point] = firsts.length - 1;
  }
  const distinct = selectPoints(points, firsts);
  distinct.weights.fill(0);
  indices.forEach((index, point) => (distinct.weights[index] += weights[point]));
  return { distinct, indices };
}
