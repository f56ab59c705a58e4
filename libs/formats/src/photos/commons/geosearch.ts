import { type Box, boxCenter, boxSize, METERS_PER_DEGREE } from '@forage/geo';
import { type CommonsSettings, query, SEARCH_TIMEOUT } from './api.ts';

/** A search returns this many files at most, and has no next page. So a full box is halved. */
const MAX_RESULTS = 500;
/** Deleted pages are dropped after that limit is applied, so a full box may list far fewer. */
const MAYBE_FULL = MAX_RESULTS / 2;
/** The API refuses boxes of over 400 square kilometres, or under 100 square metres. */
const MAX_SIDE_METERS = 10_000;
const MIN_SIDE_METERS = 12;

export interface Hit {
  pageid: number;
  title: string;
  lat: number;
  lon: number;
}

export interface SearchedBox {
  hits: Hit[];
  /** Its share of the whole area. */
  share: number;
  /** It may hold more files than can be listed. */
  isFull: boolean;
}

/** The files whose camera stood in a box. Those on an edge between two parts come twice. */
export async function* searchBox(
  box: Box,
  settings: CommonsSettings,
  share = 1,
): AsyncGenerator<SearchedBox> {
  const { widthMeters, heightMeters } = boxSize(box);
  const longerMeters = Math.max(widthMeters, heightMeters);
  if (box.west <= box.east && longerMeters <= MAX_SIDE_METERS) {
    const canHalve = longerMeters >= 2 * MIN_SIDE_METERS;
    const hits = await search(box, settings, canHalve);
    const isFull = !hits || hits.length >= MAYBE_FULL;
    if (hits && !(isFull && canHalve)) return yield { hits, share, isFull };
  }
  for (const half of halves(box, widthMeters > heightMeters)) yield* searchBox(half, settings, share / 2);
}

function halves(box: Box, isWide: boolean): Box[] {
  if (box.west > box.east)
    return [
      { ...box, east: 180 },
      { ...box, west: -180 },
    ];
  const { latitude, longitude } = boxCenter(box);
  return isWide
    ? [
        { ...box, east: longitude },
        { ...box, west: longitude },
      ]
    : [
        { ...box, north: latitude },
        { ...box, south: latitude },
      ];
}

/** Undefined when the search of a box that can be halved has timed out. */
async function search(
  { west, south, east, north }: Box,
  settings: CommonsSettings,
  canHalve: boolean,
): Promise<Hit[] | undefined> {
  const minHeight = MIN_SIDE_METERS / METERS_PER_DEGREE;
  const minWidth = minHeight / Math.cos((south * Math.PI) / 180);
  const right = Math.min(180, Math.max(east, west + minWidth));
  const corners = [Math.max(north, south + minHeight), Math.min(west, right - minWidth), south, right];
  const parameters = {
    list: 'geosearch',
    gsbbox: corners.map((degrees) => degrees.toFixed(8)).join('|'),
    gsnamespace: '6',
    gsprimary: 'primary',
    gslimit: `${MAX_RESULTS}`,
  };
  const answer = await query<{ geosearch: Hit[] }>(
    parameters,
    settings,
    canHalve ? SEARCH_TIMEOUT : undefined,
  );
  return answer && (answer.query?.geosearch ?? []);
}
