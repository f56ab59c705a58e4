// The report's sentences.
import {
  Audience,
  type AudienceComparison,
  type CalendarAudiences,
  type Period,
  photographerCountOf,
} from '@forage/api';
import { sum } from '@forage/snapshot';
import { formatMonths, MONTHS_PER_YEAR } from '@forage/time/months';
import { MIN_JUDGED } from '../comparison/sight-audiences.ts';
import { type Contents, hasShares } from './contents.ts';

const NAMED_SIGHTS = 3;
const NAMED_CONCEPTS = 4;
/** With fewer people, the busiest month is mostly chance. */
const MIN_PEOPLE_FOR_PEAK = 30;
/** The years that are named hold all but this share of the people at each end, so that a wrong clock sets none. */
const OUTLYING_SHARE = 0.025;

const LIST = new Intl.ListFormat('en-GB');

export const whole = (count: number): string => count.toLocaleString('en');
export const percent = (share: number, digits = 0): string => `${Number((100 * share).toFixed(digits))}%`;

export function periodText(period: Period | undefined): string {
  const { months = [], firstYear = 0, lastYear = 0 } = period ?? {};
  const distinct = [...new Set(months)];
  const parts = [
    distinct.length < MONTHS_PER_YEAR && formatMonths(distinct),
    yearsText(firstYear, lastYear),
  ].filter(Boolean);
  return parts.length > 0 ? `Photos of ${parts.join(', ')}` : 'All photos';
}

function yearsText(first: number, last: number): string {
  if (first && last) return first === last ? String(first) : `${first} to ${last}`;
  if (first) return `${first} and later`;
  return last ? `${last} and earlier` : '';
}

/** Every year from the first to the last of those that hold nearly everyone, also the empty ones. */
export function mainYears(years: CalendarAudiences[]): CalendarAudiences[] {
  if (years.length === 0) return [];
  const counts = years.map(({ photographers }) => photographerCountOf(photographers!));
  const outlying = OUTLYING_SHARE * sum(counts);
  const first = years.find((_, index) => sum(counts.slice(0, index + 1)) > outlying)!.number;
  const last = years.findLast((_, index) => sum(counts.slice(index)) > outlying)!.number;
  const nobody = { localCount: 0, touristCount: 0, unknownCount: 0 };
  return Array.from(
    { length: last - first + 1 },
    (_, step) =>
      years.find(({ number }) => number === first + step) ?? { number: first + step, photographers: nobody },
  );
}

export function clearlyFavored({ sights }: AudienceComparison, audience: Audience): string {
  const names = sights
    .filter(({ favoredBy, clear }) => clear && favoredBy === audience)
    .map(({ displayName }) => displayName);
  return LIST.format(names.slice(0, NAMED_SIGHTS));
}

/** What a reader in a hurry should take away. */
export function findings({ site: { comparison }, character }: Contents): string[] {
  const { photographers, visits, sights } = comparison;
  const [locals, tourists] = [Audience.LOCALS, Audience.TOURISTS].map((each) =>
    clearlyFavored(comparison, each),
  );
  const [localConcepts, touristConcepts] = [character.localConcepts, character.touristConcepts].map((list) =>
    LIST.format(
      list
        .filter((concept) => hasShares(concept) && concept.photographerCount >= MIN_JUDGED)
        .slice(0, NAMED_CONCEPTS)
        .map(({ label }) => `“${label}”`),
    ),
  );
  const [busiest] = sights.toSorted(
    (first, second) => photographerCountOf(second.photographers!) - photographerCountOf(first.photographers!),
  );
  const hasBoth =
    visits!.localCount > 0 && visits!.touristCount > 0 && photographers!.localShare !== undefined;
  return [
    hasBoth &&
      `Locals are ${percent(photographers!.localShare!)} of the photographers, and make ${percent(visits!.localShare!)} of the visits to sights.`,
    busiest &&
      `The most photographed sight is ${busiest.displayName}, by ${whole(photographerCountOf(busiest.photographers!))} people.`,
    tourists && `Clearly favored by tourists: ${tourists}.`,
    locals && `Clearly favored by locals: ${locals}.`,
    hasBoth && !locals && !tourists && 'At no sight do the two differ by more than chance could explain.',
    localConcepts &&
      touristConcepts &&
      `Tourists’ photos more often show ${touristConcepts}; locals’ show ${localConcepts}.`,
    peakFinding(comparison),
  ].filter((finding): finding is string => Boolean(finding));
}

function peakFinding({ months }: AudienceComparison): string | false {
  const counts = months.map(({ photographers }) => photographers!.touristCount);
  if (sum(counts) < MIN_PEOPLE_FOR_PEAK || counts.includes(0)) return false;
  const [most, fewest] = [Math.max(...counts), Math.min(...counts)];
  const monthsWith = (count: number): string =>
    formatMonths(months.filter((_, index) => counts[index] === count).map(({ number }) => number));
  return (
    most > fewest &&
    `Tourists were most numerous in ${monthsWith(most)} (${whole(most)}), and fewest in ${monthsWith(fewest)} (${whole(fewest)}).`
  );
}

export function mainYearsText({ years }: AudienceComparison): string {
  const main = mainYears(years);
  return main.length > 0 ? yearsText(main[0].number, main.at(-1)!.number) : '';
}
