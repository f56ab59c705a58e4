import { type Box, boxCenter, boxSize, METERS_PER_DEGREE } from '@forage/geo';
import { type CommonsSettings, query } from './api.ts';

/** A search returns this many files at most, and has no next page. So a full box is halved. */
const MAX_RESULTS = 500;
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
  /** It holds more files than can be listed. */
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
    const hits = await search(box, settings);
    const isFull = hits.length >= MAX_RESULTS;
    if (!isFull || longerMeters < 2 * MIN_SIDE_METERS) return yield { hits, share, isFull };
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

async function search({ west, south, east, north }: Box, settings: CommonsSettings): Promise<Hit[]> {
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
  return (await query<{ geosearch: Hit[] }>(parameters, settings)).query?.geosearch ?? [];
}
