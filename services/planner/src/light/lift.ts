// What photos say of when a spot is at its best. Its lift is its share of the site's photographers on some occasion,
// over its usual share. Being relative to the site, it ranks spots, and does not punish an early riser.
import { addToSkyCells, emptySkyCells, type Sun } from '@forage/sun';
import { MONTHS_PER_YEAR } from '@forage/time';

/**
 * A spot's lift is shrunk towards that of the ground around it, and that towards 1. Each prior weighs as so many people
 * on the occasion. Chance differs more between months, since a whole visit lies in one.
 */
const PRIOR_PEOPLE = { sun: { own: 15, nearby: 8 }, month: { own: 50, nearby: 30 } };
/** A month lends this much to each of its neighbors. */
const NEIGHBOR_SHARE = 0.15;

/** People divided among sky cells or months. Empty where no photo tells. */
interface Counts {
  cells: number[];
  total: number;
}

/** At a spot and around it. A site's is the sum of its spots'. */
export interface Tally {
  own: Counts;
  nearby: Counts;
}

/** Some cells with a weight each, and the shares of the site's people that they hold. */
export interface Occasion {
  cells: number[];
  weights: number[];
  shares: Record<keyof Tally, number>;
}

/** How many people came on an occasion, and how many would have if the spot were like its site. */
export interface Turnout {
  observed: number;
  expected: number;
}

export function tallyOf(own: number[], nearby: number[]): Tally {
  const countsOf = (cells: number[]): Counts => ({
    cells,
    total: cells.reduce((sum, each) => sum + each, 0),
  });
  return { own: countsOf(own), nearby: countsOf(nearby) };
}

export function sumOfTallies(tallies: Tally[]): Tally {
  const sumOf = (level: keyof Tally): number[] => {
    const sums: number[] = [];
    for (const tally of tallies)
      tally[level].cells.forEach((count, cell) => (sums[cell] = count + (sums[cell] ?? 0)));
    return sums;
  };
  return tallyOf(sumOf('own'), sumOf('nearby'));
}

/** @param weights For every cell. */
export function occasionOf(weights: number[], site: Tally): Occasion {
  const cells: number[] = [];
  weights.forEach((weight, cell) => weight > 0 && cells.push(cell));
  const some = { cells, weights: cells.map((cell) => weights[cell]) };
  const shareOf = (counts: Counts): number => peopleOn(some, counts) / (counts.total || 1);
  return { cells, weights: some.weights, shares: { own: shareOf(site.own), nearby: shareOf(site.nearby) } };
}

export function underSun(sun: Sun, site: Tally): Occasion {
  return occasionOf(addToSkyCells(emptySkyCells(), sun), site);
}

export function turnoutOf(tally: Tally, level: keyof Tally, occasion: Occasion): Turnout {
  return {
    observed: peopleOn(occasion, tally[level]),
    expected: tally[level].total * occasion.shares[level],
  };
}

/** With few photos it is the rule's lift, and with many theirs. */
export function sunLift(tally: Tally, occasion: Occasion, ruleLift: number): number {
  return lift(tally, occasion, ruleLift, PRIOR_PEOPLE.sun);
}

/** Gives each spot's lift in a month from 1 to 12. One with a season has two: in it and out of it. */
export function monthLifts(
  month: number,
  site: Tally,
): (spot: { byMonth: Tally; seasonMonths: number[] }) => number {
  const among = (weightOf: (other: number) => number): Occasion =>
    occasionOf(
      Array.from({ length: MONTHS_PER_YEAR }, (_, index) => weightOf(index + 1)),
      site,
    );
  const occasion = among((other) => {
    const apart = Math.min(Math.abs(month - other), MONTHS_PER_YEAR - Math.abs(month - other));
    return [1 - 2 * NEIGHBOR_SHARE, NEIGHBOR_SHARE][apart] ?? 0;
  });
  return ({ byMonth, seasonMonths }) => {
    if (seasonMonths.length === 0) return lift(byMonth, occasion, 1, PRIOR_PEOPLE.month);
    const alike = among((other) => Number(seasonMonths.includes(other) === seasonMonths.includes(month)));
    const { observed, expected } = turnoutOf(byMonth, 'own', alike);
    return (observed + 1) / (expected + 1);
  };
}

/** At each level, the posterior mean of a Poisson rate under a gamma prior. */
function lift(
  { own, nearby }: Tally,
  occasion: Occasion,
  ruleLift: number,
  prior: Record<keyof Tally, number>,
): number {
  const { shares } = occasion;
  const around = (peopleOn(occasion, nearby) + prior.nearby) / (nearby.total * shares.nearby + prior.nearby);
  return (peopleOn(occasion, own) + prior.own * around * ruleLift) / (own.total * shares.own + prior.own);
}

function peopleOn({ cells, weights }: Pick<Occasion, 'cells' | 'weights'>, counts: Counts): number {
  if (counts.total === 0) return 0;
  let people = 0;
  for (let at = 0; at < cells.length; at++) people += weights[at] * counts.cells[cells[at]];
  return people;
}
