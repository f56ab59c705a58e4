// Charts are HTML, so that their text wraps and keeps its size on any screen.
import { max } from 'd3-array';
import type { VNode } from 'preact';
import { percent } from './wording.ts';

export interface Series {
  name: string;
  className: string;
}

interface ColumnsProps {
  series: Series;
  columns: [label: string, value: number][];
  format: (value: number) => string;
  /** For charts that share a scale. */
  highest?: number;
}

export function Columns({
  series,
  columns,
  format,
  highest = max(columns, ([, value]) => value)!,
}: ColumnsProps): VNode {
  return (
    <figure class={series.className}>
      <figcaption>{series.name}</figcaption>
      <div class="columns">
        {columns.map(([label, value]) => (
          <div>
            <span>{value > 0 && format(value)}</span>
            <i style={{ height: `${Math.round((100 * value) / (highest || 1))}px` }} />
            <small>{label}</small>
          </div>
        ))}
      </div>
    </figure>
  );
}

interface BarsProps {
  title: string;
  series: Series[];
  /** A value for each series. */
  rows: { label: string; note: string; values: number[] }[];
  format?: (value: number) => string;
  highest: number;
}

export function Bars({
  title,
  series,
  rows,
  highest,
  format = (share) => percent(share, 1),
}: BarsProps): VNode {
  return (
    <table class="bars">
      <caption>{title}</caption>
      {rows.map(({ label, note, values }) => (
        <tr>
          <th scope="row">
            <bdi>{label}</bdi> <small>{note}</small>
          </th>
          <td>
            {values.map((value, index) => (
              <div class={series[index].className} title={series[index].name}>
                <i style={{ width: percent((0.8 * value) / (highest || 1), 1) }} />
                {format(value)}
              </div>
            ))}
          </td>
        </tr>
      ))}
    </table>
  );
}

export function Legend({ series }: { series: Series[] }): VNode {
  return (
    <p class="legend">
      {series.map(({ name, className }) => (
        <span>
          <i class={`dot ${className}`} /> {name}
        </span>
      ))}
    </p>
  );
}

export const LOCALS: Series = { name: 'Locals', className: 'locals' };
export const TOURISTS: Series = { name: 'Tourists', className: 'tourists' };
export const EVERYONE: Series = { name: 'Photographers', className: 'everyone' };
