import {
  type AudienceComparison,
  type AudienceCounts,
  type CalendarAudiences,
  photographerCountOf,
} from '@forage/api';
import { MONTH_NAMES } from '@forage/time/months';
import type { VNode } from 'preact';
import { Columns, EVERYONE, LOCALS, type Series, TOURISTS } from './charts.tsx';
import { mainYears, whole } from './wording.ts';

/** More do not fit a chart. */
const MAX_YEARS = 16;

export const shortMonth = (month: number): string => MONTH_NAMES[month - 1].slice(0, 3);

export function CalendarSection({ comparison }: { comparison: AudienceComparison }): VNode | null {
  const { photographers, months } = comparison;
  const years = mainYears(comparison.years).slice(-MAX_YEARS);
  const kinds: [Series, (counts: AudienceCounts) => number][] =
    photographers!.localShare === undefined
      ? [[EVERYONE, photographerCountOf]]
      : [
          [TOURISTS, ({ touristCount }) => touristCount],
          [LOCALS, ({ localCount }) => localCount],
        ];
  /** A single column is no chart. */
  const charts = (by: string, entries: CalendarAudiences[], labelOf: (number: number) => string): VNode[] => {
    if (entries.filter((entry) => photographerCountOf(entry.photographers!) > 0).length < 2) return [];
    const highest = Math.max(
      ...kinds.flatMap(([, countOf]) => entries.map((entry) => countOf(entry.photographers!))),
    );
    return kinds.map(([series, countOf]) => (
      <Columns
        series={{ ...series, name: `${series.name} by ${by}` }}
        columns={entries.map((entry) => [labelOf(entry.number), countOf(entry.photographers!)])}
        format={whole}
        highest={highest}
      />
    ));
  };
  const byYear = charts('year', years, (year) =>
    years.length > 10 ? `’${String(year).slice(-2)}` : String(year),
  );
  const all = [...charts('month', months, shortMonth), ...byYear];
  if (all.length === 0) return null;
  return (
    <section>
      <h2>When they come</h2>
      <div class="pair">{all}</div>
      <p class="remark">
        A person counts once in each month or year in which they took a photo.
        {byYear.length > 0 &&
          ' The years also follow the rise and fall of the photos’ source, so they are no trend in visitors.'}
        {byYear.length > 0 &&
          comparison.years.some((year) => !years.includes(year)) &&
          ' Outlying years are not drawn.'}
      </p>
    </section>
  );
}
