export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Kullback and Leibler's, between two chances. Times the trials, it is the binomial log likelihood ratio. */
export function divergence(seen: number, expected: number): number {
  const part = (ours: number, theirs: number): number => (ours > 1e-9 ? ours * Math.log(ours / theirs) : 0);
  return part(seen, expected) + part(1 - seen, 1 - expected);
}
