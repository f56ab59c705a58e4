import { forEachShare } from '@forage/snapshot';
import { HOURS_PER_DAY, SECONDS_PER_HOUR } from '@forage/time';
import { SPOT_PARAMETERS } from './parameters.ts';

/** Clocks are often an hour off, so an hour lends this much to each of its neighbors. */
const NEIGHBOR_SHARE = 0.2;
/** One imagined contributor is spread over the day, so that no hour is impossible. */
const SITE_PRIOR_CONTRIBUTORS = 1;
/** A peak is three hours with at least so many people: by so many standard errors more than of twelve even hours. */
const PEAK = { minPeople: 5, standardErrors: 2.5, evenShare: 3 / 12 };
const EVEN_SHARES = Array.from({ length: HOURS_PER_DAY }, () => 1 / HOURS_PER_DAY);

/** Contributors in each hour. Each divides a weight of 1 among the hours of their photos; NaN is no hour. */
export function contributorsByHour(
  rows: number[],
  contributors: ArrayLike<number>,
  secondOf: (row: number) => number,
): number[] {
  const counts = EVEN_SHARES.map(() => 0);
  const timed = rows.filter((row) => !Number.isNaN(secondOf(row)));
  forEachShare(timed, contributors, (row, share) => {
    counts[Math.floor(secondOf(row) / SECONDS_PER_HOUR) % HOURS_PER_DAY] += share;
  });
  return counts;
}

/** None without times of day. */
export function siteHourlyShares(counts: number[]): number[] {
  return counts.some((count) => count > 0) ? smooth(counts, EVEN_SHARES, SITE_PRIOR_CONTRIBUTORS) : [];
}

/** Close to the site's shares until many contributors say otherwise. */
export function spotHourlyShares(counts: number[], siteShares: number[]): number[] {
  return smooth(counts, siteShares, SPOT_PARAMETERS.hourlyPriorContributors);
}

/** The busiest hour by a spot's own photos, unless chance could well have made it so. */
export function peakHourOf(counts: number[]): number | undefined {
  const shares = smooth(counts, EVEN_SHARES, 0);
  const hour = shares.indexOf(Math.max(...shares));
  if (!(counts[hour] >= 1)) return undefined;
  const total = counts.reduce((sum, count) => sum + count, 0);
  const around = counts.at(hour - 1)! + counts[hour] + counts[(hour + 1) % HOURS_PER_DAY];
  const { minPeople, standardErrors, evenShare } = PEAK;
  const byChance = total * evenShare + standardErrors * Math.sqrt(total * evenShare * (1 - evenShare));
  return around >= Math.max(minPeople, byChance) ? hour : undefined;
}

function smooth(counts: number[], priorShares: number[], priorContributors: number): number[] {
  const total = counts.reduce((sum, count) => sum + count, priorContributors);
  return priorShares.map((prior, hour) => {
    const neighbors = counts.at(hour - 1)! + counts[(hour + 1) % HOURS_PER_DAY];
    const blurred = (1 - 2 * NEIGHBOR_SHARE) * counts[hour] + NEIGHBOR_SHARE * neighbors;
    return (blurred + priorContributors * prior) / total;
  });
}
