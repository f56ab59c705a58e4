// Small SVG charts. The page's style sheet colors them by their series' number.
import type { CurvePoint, Estimate } from '@forage/api';
import { escapeUTF8 } from 'entities';

const WIDTH = 460;
const HEIGHT = 290;
const PLOT = { left: 58, right: WIDTH - 14, top: 26, bottom: HEIGHT - 44 };
const TICK_COUNT = 6;

export interface Labels {
  x: string;
  y: string;
}

interface Axis {
  ticks: number[];
  at: (value: number) => number;
}

/** Each series is its mean, in a band of one standard deviation. */
export function lineChart(series: Record<string, CurvePoint[]>, labels: Labels): string {
  const all = Object.values(series).flat();
  const x = axisOver(
    all.map((point) => point.x),
    PLOT.left,
    PLOT.right,
  );
  const y = axisOver(
    all.map(({ mean, deviation }) => mean + deviation),
    PLOT.bottom,
    PLOT.top,
  );
  const marks = Object.entries(series).map(([name, points], index) => {
    const edge = (side: number): string[] =>
      points.map((point) => `${x.at(point.x)},${y.at(Math.max(0, point.mean + side * point.deviation))}`);
    return `<g class="series-${index}">
      <polygon class="band" points="${[...edge(1), ...edge(-1).reverse()].join(' ')}"/>
      <polyline points="${edge(0).join(' ')}"/>
      ${text(PLOT.left + 110 * index, 14, `— ${name}`, 'start')}</g>`;
  });
  return frame(labels, y, [...tickLabels(x), ...marks]);
}

/** Both axes share a scale, with the line on which they agree. */
export function agreementChart(points: [x: number, y: number][], labels: Labels): string {
  const x = axisOver(points.flat(), PLOT.left, PLOT.right);
  const y = axisOver(points.flat(), PLOT.bottom, PLOT.top);
  const dots = points.map(
    ([across, up]) => `<circle class="series-0" cx="${x.at(across)}" cy="${y.at(up)}" r="3.5"/>`,
  );
  return frame(labels, y, [
    ...tickLabels(x),
    line(PLOT.left, PLOT.bottom, PLOT.right, PLOT.top, 'guide'),
    ...dots,
  ]);
}

/** With whiskers of one standard error. */
export function barChart(bars: [name: string, value: Estimate][], labels: Labels): string {
  const y = axisOver(
    bars.map(([, { mean, standardError = 0 }]) => mean + standardError),
    PLOT.bottom,
    PLOT.top,
  );
  const slot = (PLOT.right - PLOT.left) / bars.length;
  const width = Math.min(70, 0.7 * slot);
  const marks = bars.map(([name, { mean, standardError = 0 }], index) => {
    const center = PLOT.left + slot * (index + 0.5);
    return `<rect class="series-0" x="${center - width / 2}" y="${y.at(mean)}" width="${width}" height="${PLOT.bottom - y.at(mean)}"/>
      ${line(center, y.at(Math.max(0, mean - standardError)), center, y.at(mean + standardError), 'whisker')}
      ${text(center, PLOT.bottom + 16, name)}`;
  });
  return frame(labels, y, marks);
}

/** From a round number to a round number, and always through zero. */
function axisOver(values: number[], fromPixel: number, toPixel: number): Axis {
  const least = values.reduce((low, value) => Math.min(low, value), 0);
  const most = values.reduce((high, value) => Math.max(high, value), 0) || 1;
  const rough = (most - least) / TICK_COUNT;
  const step = [1, 2, 5, 10]
    .map((digit) => digit * 10 ** Math.floor(Math.log10(rough)))
    .find((size) => size >= rough)!;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, tick) =>
      Number(((first + tick) * step).toPrecision(6)),
    ),
    at: (value) =>
      Math.round(10 * (fromPixel + ((toPixel - fromPixel) * (value / step - first)) / (last - first))) / 10,
  };
}

function frame(labels: Labels, y: Axis, marks: string[]): string {
  const grid = y.ticks.map(
    (tick) =>
      line(PLOT.left, y.at(tick), PLOT.right, y.at(tick), 'grid') +
      text(PLOT.left - 6, y.at(tick) + 4, `${tick}`, 'end'),
  );
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${escapeUTF8(`${labels.y} by ${labels.x}`)}">
    ${[...grid, ...marks].join('\n')}
    ${text((PLOT.left + PLOT.right) / 2, HEIGHT - 8, labels.x)}
    <g transform="rotate(-90)">${text(-(PLOT.top + PLOT.bottom) / 2, 14, labels.y)}</g></svg>`;
}

function tickLabels({ ticks, at }: Axis): string[] {
  return ticks.map((tick) => text(at(tick), PLOT.bottom + 16, `${tick}`));
}

function line(x1: number, y1: number, x2: number, y2: number, kind: string): string {
  return `<line class="${kind}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;
}

function text(x: number, y: number, content: string, anchor = 'middle'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${escapeUTF8(content)}</text>`;
}
