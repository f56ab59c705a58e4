import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '@forage/orienteering';

export interface PublicInstance {
  readonly name: string;
  /** Published scores count the prize of the start. */
  readonly bestKnown: number;
  readonly problem: Problem;
}

type Distance = (from: number[], to: number[]) => number;

const numbersIn = (text: string): number[] => text.trim().split(/\s+/).map(Number);
const euclidean: Distance = ([x1, y1], [x2, y2]) => Math.hypot(x1 - x2, y1 - y2);

/** TSPLIB writes angles as degrees.minutes, and its published optima depend on this short pi. */
const radians = (angle: number): number => (3.141592 * (Math.trunc(angle) + (angle % 1) / 0.6)) / 180;

/** Reinelt, TSPLIB 95, section 2. */
const TSPLIB_DISTANCES: Record<string, Distance | undefined> = {
  EUC_2D: (from, to) => Math.round(euclidean(from, to)),
  CEIL_2D: (from, to) => Math.ceil(euclidean(from, to)),
  ATT: ([x1, y1], [x2, y2]) => Math.ceil(Math.sqrt(((x1 - x2) ** 2 + (y1 - y2) ** 2) / 10)),
  GEO: (from, to) => {
    const [[latitude1, longitude1], [latitude2, longitude2]] = [from.map(radians), to.map(radians)];
    const across = Math.cos(longitude1 - longitude2);
    const cosine =
      (1 + across) * Math.cos(latitude1 - latitude2) - (1 - across) * Math.cos(latitude1 + latitude2);
    return Math.trunc(6378.388 * Math.acos(cosine / 2) + 1);
  },
};

/** Every instance that a folder's best-known.csv names. */
export function readInstances(folder: string): PublicInstance[] {
  const [, ...lines] = readFileSync(join(folder, 'best-known.csv'), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [name, bestKnown] = line.split(',');
    const path = join(folder, name);
    const problem = existsSync(`${path}.oplib`)
      ? parseOplib(readFileSync(`${path}.oplib`, 'utf8'))
      : parseOptw(readFileSync(`${path}.txt`, 'utf8'), name.startsWith('pr') ? 100 : 10);
    return { name, bestKnown: Number(bestKnown), problem };
  });
}

function parseOplib(text: string): Problem {
  const header = (key: string): string => new RegExp(`${key} *: *(\\S+)`).exec(text)?.[1] ?? '';
  const section = (key: string): string => text.split(`${key}_SECTION`)[1].split(/^[A-Z]/m)[0];
  const size = Number(header('DIMENSION'));
  const travelSeconds = new Float64Array(size * size);
  const connect = (from: number, to: number, seconds: number): void => {
    travelSeconds[from * size + to] = travelSeconds[to * size + from] = seconds;
  };
  const distance = TSPLIB_DISTANCES[header('EDGE_WEIGHT_TYPE')];
  if (distance) {
    const points = rowsOf(section('NODE_COORD')).map((row) => row.slice(1));
    for (let from = 0; from < size; from++) {
      for (let to = 0; to < from; to++) connect(from, to, distance(points[from], points[to]));
    }
  } else {
    const weights = numbersIn(section('EDGE_WEIGHT'));
    const upper = header('EDGE_WEIGHT_FORMAT') === 'UPPER_ROW';
    for (let from = 0, next = 0; from < size; from++) {
      for (let to = upper ? from + 1 : 0; to < (upper ? size : from + 1); to++)
        connect(from, to, weights[next++]);
    }
  }
  const places = rowsOf(section('NODE_SCORE')).map(([, prize]) => ({ prize, minStaySeconds: 0 }));
  return { places, travelSeconds, startPlace: 0, endPlace: 0, budgetSeconds: Number(header('COST_LIMIT')) };
}

/** The literature cuts Solomon's distances to one decimal and Cordeau's to two; `scale` makes them whole. */
function parseOptw(text: string, scale: number): Problem {
  const rows = rowsOf(text).slice(2);
  const places = rows.map((row) => {
    const [openSeconds, closeSeconds] = row.slice(-2).map((time) => time * scale);
    return { prize: row[4], minStaySeconds: row[3] * scale, windows: [{ openSeconds, closeSeconds }] };
  });
  const points = rows.map((row) => row.slice(1, 3));
  const travel = points.flatMap((from) => points.map((to) => Math.floor(scale * euclidean(from, to) + 1e-9)));
  const budgetSeconds = places[0].windows[0].closeSeconds;
  return { places, travelSeconds: Float64Array.from(travel), startPlace: 0, endPlace: 0, budgetSeconds };
}

function rowsOf(text: string): number[][] {
  return text.trim().split('\n').map(numbersIn);
}
