import { Audience, type AudienceComparison, photographerCountOf } from '@forage/api';
import { sum } from '@forage/snapshot';
import type { VNode } from 'preact';
import { shortMonth } from './calendar.tsx';
import { Bars, Columns, Legend } from './charts.tsx';
import type { Contents, NamedSite } from './contents.ts';
import { clearlyFavored, mainYearsText, percent, whole } from './wording.ts';

const SHOWN_CONCEPTS = 8;

const LINES: Record<string, (site: AudienceComparison) => string> = {
  Photographers: ({ photographers }) => whole(photographerCountOf(photographers!)),
  'Locals among them': ({ photographers }) =>
    photographers!.localShare === undefined ? '' : percent(photographers!.localShare),
  'Main years': mainYearsText,
  'Tourists clearly favor': (site) => clearlyFavored(site, Audience.TOURISTS),
  'Locals clearly favor': (site) => clearlyFavored(site, Audience.LOCALS),
  Note: ({ gaps }) => gaps.map(({ message }) => message).join(' '),
};

export function SideBySide({
  site,
  other,
}: {
  site: NamedSite;
  other: NonNullable<Contents['other']>;
}): VNode {
  const sites = [site, other];
  const series = sites.map(({ name }, index) => ({ name, className: `site-${index}` }));
  const monthShares = sites.map(({ comparison: { months } }) => {
    const counts = months.map(({ photographers }) => photographerCountOf(photographers!));
    return counts.map((count) => count / sum(counts));
  });
  const hasSeasons = monthShares.some((shares) => shares.filter(Boolean).length > 1);
  const lists = [true, false].map((isHere) =>
    other.concepts.filter(({ share, otherShare }) => share > otherShare === isHere).slice(0, SHOWN_CONCEPTS),
  );
  return (
    <section>
      <h2>Beside {other.name}</h2>
      <table class="sites">
        <thead>
          <tr>
            <td />
            {sites.map(({ name }) => (
              <th>{name}</th>
            ))}
          </tr>
        </thead>
        {Object.entries(LINES)
          .filter(([, cellOf]) => sites.some(({ comparison }) => cellOf(comparison)))
          .map(([heading, cellOf]) => (
            <tr>
              <th scope="row">{heading}</th>
              {sites.map(({ comparison }) => (
                <td>{cellOf(comparison) || '–'}</td>
              ))}
            </tr>
          ))}
      </table>
      <div class="pair">
        {hasSeasons &&
          monthShares.map(
            (shares, index) =>
              shares.length > 0 && (
                <Columns
                  series={{
                    ...series[index],
                    name: `${series[index].name}: each month’s share of the people`,
                  }}
                  columns={shares.map((share, month) => [shortMonth(month + 1), share])}
                  format={percent}
                  highest={Math.max(...monthShares.flat())}
                />
              ),
          )}
      </div>
      {other.concepts.length > 0 && <Legend series={series} />}
      <div class="pair">
        {lists.map(
          (list, index) =>
            list.length > 0 && (
              <Bars
                title={`In more of a person’s photos in ${series[index].name}`}
                series={series}
                rows={list.map(({ label, share, otherShare }) => ({
                  label,
                  note: '',
                  values: [share, otherShare],
                }))}
                highest={Math.max(...lists.flat().flatMap(({ share, otherShare }) => [share, otherShare]))}
              />
            ),
        )}
      </div>
      <p class="remark">
        Sites whose photos come from different sources or years may differ for that reason alone.
      </p>
    </section>
  );
}
