// What photos say of when a spot is at its best: its share of the site's photographers at a moment, over its usual share.
import type { SpotProfile } from '@forage/api';
import { MONTHS_PER_YEAR } from '@forage/time';

/** The prior weighs as this many people at the moment asked about, so that a few cannot outvote it. */
const PRIOR_PEOPLE = { sun: Number(process.env.KS ?? 3), month: Number(process.env.KM ?? 3) };
/** A month lends this much to each of its neighbors. */
const NEIGHBOR_SHARE = Number(process.env.NB ?? 0.1);

/** How the people at all of a site's spots divide among sky cells and months. Empty where nothing is known. */
export interface SiteShares {
  bySun: number[];
  byMonth: number[];
}

/** How many people photographed a spot at some kind of moment, and how many would have if it were like the site. */
export interface Turnout {
  observed: number;
  expected: number;
}

type Counts = Pick<SpotProfile, 'peopleBySun' | 'peopleByMonth' | 'seasonMonths'>;

export function siteSharesOf(spots: Counts[]): SiteShares {
  const sharesOf = (lists: number[][]): number[] => {
    const sums: number[] = [];
    for (const counts of lists) counts.forEach((count, cell) => (sums[cell] = count + (sums[cell] ?? 0)));
    const total = sums.reduce((sum, count) => sum + count, 0);
    return sums.map((count) => count / total);
  };
  return {
    bySun: sharesOf(spots.map(({ peopleBySun }) => peopleBySun)),
    byMonth: sharesOf(spots.map(({ peopleByMonth }) => peopleByMonth)),
  };
}

/** @param weights How much each cell or month has to do with the moment. */
export function turnoutOf(people: number[], siteShares: number[], weights: number[]): Turnout {
  let observed = 0;
  let share = 0;
  let total = 0;
  for (let cell = 0; cell < people.length; cell++) {
    observed += weights[cell] * people[cell];
    share += weights[cell] * siteShares[cell];
    total += people[cell];
  }
  return { observed, expected: total * share };
}

/** The posterior mean of a Poisson rate under a gamma prior: the rule's lift with no photos, theirs with many. */
export function sunLift({ observed, expected }: Turnout, ruleLift: number): number {
  return (observed + PRIOR_PEOPLE.sun * ruleLift) / (expected + PRIOR_PEOPLE.sun);
}

/** The same by month, from 1 to 12. For a spot with a season the prior is its lift in season, or out of it. */
export function monthLift({ peopleByMonth, seasonMonths }: Counts, site: SiteShares, month: number): number {
  const { observed, expected } = turnoutOf(peopleByMonth, site.byMonth, AROUND_MONTH[month - 1]);
  let prior = 1;
  if (seasonMonths.length > 0) {
    const isInSeason = seasonMonths.includes(month);
    const alike = peopleByMonth.map((_, each) => Number(seasonMonths.includes(each + 1) === isInSeason));
    const turnout = turnoutOf(peopleByMonth, site.byMonth, alike);
    prior = (turnout.observed + 1) / (turnout.expected + 1);
  }
  return (observed + PRIOR_PEOPLE.month * prior) / (expected + PRIOR_PEOPLE.month);
}

const AROUND_MONTH = Array.from({ length: MONTHS_PER_YEAR }, (_, month) =>
  Array.from({ length: MONTHS_PER_YEAR }, (_each, other) => {
    const apart = Math.min(Math.abs(month - other), MONTHS_PER_YEAR - Math.abs(month - other));
    return [1 - 2 * NEIGHBOR_SHARE, NEIGHBOR_SHARE][apart] ?? 0;
  }),
);
