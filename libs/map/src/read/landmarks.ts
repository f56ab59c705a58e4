// An operator's own table of named places.
import { unescape } from 'node:querystring';
import type { Landmark } from '@forage/api';
import { type Projection, projectionOf, refuseLateCrs } from '@forage/formats/crs';
import { usableLocation } from '@forage/formats/location';
import {
  type Cell,
  fileError,
  openTable,
  parseDegrees,
  plainName,
  rankOf,
  splitPosition,
  type Table,
} from '@forage/formats/tables';
import { type Box, distanceToBoxMeters, type Point } from '@forage/geo';
import { MAX_LANDMARK_NAME_LENGTH, MAX_LANDMARKS } from '../limits.ts';
import type { ReadOptions } from './options.ts';

/** People photograph a skyline or a summit from this far. */
const REACH_METERS = 10_000;
const NAME_COLUMNS =
  'name displayname placename landmarkname poiname landmark sight place poi title label itemlabel'.split(' ');

type Columns = Record<'name' | 'latitude' | 'longitude' | 'position', number>;

/** The named places in and near `bounds`. A row that cannot be read is left out, with a note. */
export async function readLandmarks(
  file: string,
  bounds?: Box,
  { encoding, onNote }: ReadOptions = {},
): Promise<Landmark[]> {
  const isNear = (point: Point): boolean => !bounds || distanceToBoxMeters(bounds, point) <= REACH_METERS;
  const table = await openTable(file, {
    encoding,
    scoreHeader: (names) => Number(isComplete(columnsOf(names))),
  });
  const landmarks = new Map<string, Landmark>();
  let projecting: Promise<Projection | undefined> | undefined;
  let firstFault: string | undefined;
  let [faultCount, farCount, swappedCount] = [0, 0, 0];
  for await (const rows of table.rows) {
    const columns = columnsOf(table.names);
    const projection = await (projecting ??= projectionOf(crsOf(table), file));
    for (const { line, cells } of rows) {
      const landmark = cells ? landmarkOf(cells, columns, projection) : 'does not fit the columns';
      if (typeof landmark === 'string') {
        firstFault ??= `line ${line} ${landmark}`;
        faultCount++;
        continue;
      }
      const { latitude, longitude } = landmark.location;
      if (isNear(landmark.location)) landmarks.set(JSON.stringify(landmark), landmark);
      else farCount++;
      if (isNear({ latitude: longitude, longitude: latitude })) swappedCount++;
    }
    if (landmarks.size > MAX_LANDMARKS) {
      const problem = `has over ${MAX_LANDMARKS.toLocaleString('en')} places at this site; remove some`;
      throw fileError(file, 'TOO_MANY_LANDMARKS', problem);
    }
  }

  if (projecting && !(await projecting)) await refuseLateCrs(crsOf(table), file);
  if (!isComplete(columnsOf(table.names))) {
    const problem = `needs the columns name, latitude and longitude, but has ${table.names.slice(0, 12).join(', ') || 'none'}`;
    throw fileError(file, 'MISSING_COLUMN', problem);
  }
  if (landmarks.size === 0) {
    const far = swappedCount > 0 ? 'its latitudes and longitudes look swapped' : 'all are far from the site';
    throw fileError(
      file,
      'NO_LANDMARKS',
      `has no place to use: ${farCount > 0 ? far : (firstFault ?? 'it has no rows')}`,
    );
  }
  if (firstFault) onNote?.(`Left out ${faultCount} of the rows of "${file}": ${firstFault}.`);
  if (farCount > 0) onNote?.(`Left out ${farCount} of the places in "${file}", as far from the site.`);
  return [...landmarks.values()];
}

/** What a file declares is about its geometry, where it has one. */
function crsOf({ names, crs }: Table): string {
  const applies = [-1, columnsOf(names).latitude].includes(names.indexOf('geometry.latitude'));
  return (applies && crs?.()) || '';
}

/** -1 for a column that is missing. */
function columnsOf(names: string[]): Columns {
  const best = (rank: (name: string) => number): number => {
    const ranks = names.map(rank);
    const least = Math.min(...ranks);
    return least < Infinity ? ranks.indexOf(least) : -1;
  };
  return {
    name: best((name) => NAME_COLUMNS.indexOf(plainName(name)) + 1 || Infinity),
    latitude: best((name) => rankOf(name, 'latitude')),
    longitude: best((name) => rankOf(name, 'longitude')),
    position: best((name) => (/^coord(inate)?s?$/.test(plainName(name)) ? 1 : rankOf(name, 'position'))),
  };
}

function isComplete({ name, latitude, longitude, position }: Columns): boolean {
  return name >= 0 && (Math.min(latitude, longitude) >= 0 || position >= 0);
}

/** Or what is wrong with the row. */
function landmarkOf(
  cells: Cell[],
  columns: Columns,
  projection?: Projection,
): { name: string; location: Point } | string {
  const text = (column: keyof Columns): string => String(cells[columns[column]] ?? '').trim();
  const name = readableName(text('name'));
  if (name === '') return 'has no name';
  if (name.length > MAX_LANDMARK_NAME_LENGTH)
    return `has a name of over ${MAX_LANDMARK_NAME_LENGTH} characters`;
  const [north, east] = text('latitude')
    ? [text('latitude'), text('longitude')]
    : splitPosition(text('position'));
  const given = { latitude: parseDegrees(north, 'latitude'), longitude: parseDegrees(east, 'longitude') };
  const location = usableLocation(projection?.toWgs84(given) ?? given);
  if (typeof location === 'object') return { name, location };
  return north || east
    ? `has "${north.slice(0, 30)}" and "${east.slice(0, 30)}", which are no latitude and longitude`
    : 'has no coordinates';
}

/** A title from Wikipedia's addresses, such as "Pantheon_(Roma)", becomes what people write. */
function readableName(given: string): string {
  const name = /\s/.test(given)
    ? given
    : unescape(given)
        .replace(/_\([^)]*\)$/, '')
        .replaceAll('_', ' ');
  return name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
