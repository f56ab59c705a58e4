// What may be said of a share from a small count.
import { sum } from '@forage/snapshot';

/** Two-sided, at 95%. */
const Z = 1.959964;

/** Wilson's (1927) score interval, at 95%. */
export function wilsonInterval(hits: number, trials: number): [low: number, high: number] {
  const center = (hits + Z ** 2 / 2) / (trials + Z ** 2);
  const radius = (Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return [Math.max(0, center - radius), Math.min(1, center + radius)];
}

/** The log of the exact chance of this many hits or more, since a large site's chances are too small for a number. */
export function logUpperTail(hits: number, trials: number, chance: number): number {
  const logs: number[] = [];
  let log = trials * Math.log(chance);
  for (let count = trials; count >= hits; count--) {
    logs.push(log);
    log += Math.log((count * (1 - chance)) / ((trials - count + 1) * chance));
  }
  const highest = logs.reduce((most, each) => Math.max(most, each));
  return highest + Math.log(sum(logs.map((each) => Math.exp(each - highest))));
}

/** The highest p-value that counts as a finding, if at most `rate` of the findings may be false (Benjamini and Hochberg 1995). */
export function discoveryThreshold(pValues: number[], rate: number): number {
  return (
    pValues
      .toSorted((first, second) => first - second)
      .findLast((p, rank) => p <= (rate * (rank + 1)) / pValues.length) ?? -1
  );
}
