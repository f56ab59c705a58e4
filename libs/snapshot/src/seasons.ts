import { monthCountOf, MONTHS_PER_YEAR } from '@forage/time';
import { forEachShare } from './shares.ts';
import { divergence, sum } from './statistics.ts';

const SEASON = {
  maxMonths: 5,
  /** Of the people who photographed the subject. */
  minShare: 0.75,
  /** Over the sixty runs of months that are tried, chance alone reaches this about once in three hundred. */
  minLogLikelihoodRatio: 8,
  /** A flood or a festival of one year is no season: this many people must have come in other years. */
  minPeopleInOtherYears: 2,
  /** That is asked only where the site has this share of those months' people in other years. */
  siteShareInOtherYears: 0.3,
  /** A site with photos in fewer months of the year cannot show what is missing in the others. */
  minSiteMonths: 9,
};

/** Finds the months in which a subject is photographed, beside those in which its site is. */
export class Seasons {
  /** By row, counted from January of the year 0. NaN without a date. */
  readonly #months: Float32Array;
  readonly #sitePeople: Map<number, number>;
  readonly #siteByMonth: number[];

  /** @param contributors By row: whom the photo counts for. */
  constructor(
    takenDays: ArrayLike<number>,
    private readonly contributors: ArrayLike<number>,
  ) {
    this.#months = Float32Array.from(takenDays, monthCountOf);
    this.#sitePeople = this.#people([...this.#months.keys()]);
    this.#siteByMonth = byMonthOfYear(this.#sitePeople);
  }

  /** Who took these photos, divided among January to December. Empty when none has a date. */
  peopleByMonth(rows: number[]): number[] {
    const people = this.#people(rows);
    return people.size > 0 ? byMonthOfYear(people) : [];
  }

  /** The months, from 1 to 12, in which nearly all these photos were taken. Empty unless they show a season. */
  seasonOf(rows: number[]): number[] {
    const site = this.#siteByMonth;
    if (site.filter((count) => count > 0).length < SEASON.minSiteMonths) return [];
    const people = this.#people(rows);
    const counts = byMonthOfYear(people);
    const core = likeliestRun(counts, site);
    if (!core) return [];
    const siteHasOtherYears =
      inOtherYears(this.#sitePeople, core) >= SEASON.siteShareInOtherYears * sumOver(site, core);
    if (siteHasOtherYears && inOtherYears(people, core) < SEASON.minPeopleInOtherYears) return [];
    // A market that opens in late November is in season then, though December has most of its photos.
    const isBusy = (month: number): boolean => counts[month] / sum(counts) > (0.75 * site[month]) / sum(site);
    const [before, after] = [runFrom(core[0] + MONTHS_PER_YEAR - 1, 1), runFrom(core.at(-1)! + 1, 1)];
    return [...before.filter(isBusy), ...core, ...after.filter(isBusy)].map((month) => month + 1);
  }

  #people(rows: number[]): Map<number, number> {
    const months = this.#months;
    const people = new Map<number, number>();
    forEachShare(
      rows.filter((row) => months[row] >= 0),
      this.contributors,
      (row, share) => people.set(months[row], share + (people.get(months[row]) ?? 0)),
    );
    return people;
  }
}

/** The run of months whose share of the people differs most surely from the site's, by the binomial likelihood. */
function likeliestRun(counts: number[], site: number[]): number[] | undefined {
  const [total, siteTotal] = [sum(counts), sum(site)];
  let best: { run?: number[]; ratio: number } = { ratio: SEASON.minLogLikelihoodRatio };
  for (let first = 0; first < MONTHS_PER_YEAR; first++) {
    for (let length = 1; length <= SEASON.maxMonths; length++) {
      const run = runFrom(first, length);
      const [share, usual] = [sumOver(counts, run) / total, sumOver(site, run) / siteTotal];
      if (!(share >= SEASON.minShare && share > 1.5 * usual)) continue;
      const ratio = total * divergence(share, usual);
      if (ratio > best.ratio) best = { run, ratio };
    }
  }
  return best.run;
}

/** The people in a run of months, less those of its busiest year. A run across New Year is one year's. */
function inOtherYears(people: Map<number, number>, run: number[]): number {
  const byYear = new Map<number, number>();
  for (const [month, count] of people) {
    const year = Math.floor((month - run[0]) / MONTHS_PER_YEAR);
    if (run.includes(month % MONTHS_PER_YEAR)) byYear.set(year, count + (byYear.get(year) ?? 0));
  }
  return sum([...byYear.values()]) - Math.max(0, ...byYear.values());
}

function byMonthOfYear(people: Map<number, number>): number[] {
  const counts = Array<number>(MONTHS_PER_YEAR).fill(0);
  for (const [month, count] of people) counts[month % MONTHS_PER_YEAR] += count;
  return counts;
}

function runFrom(first: number, length: number): number[] {
  return Array.from({ length }, (_, step) => (first + step) % MONTHS_PER_YEAR);
}

function sumOver(counts: number[], months: number[]): number {
  return sum(months.map((month) => counts[month]));
}
