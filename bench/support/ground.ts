import { Elevation, type Way } from '@forage/api';
import { type Box, boxSize, type Point } from '@forage/geo';
import { Random } from '@forage/random';

const BLOCK_METERS = 25;

export function pointIn({ west, south, east, north }: Box, eastShare: number, northShare: number): Point {
  return { latitude: south + northShare * (north - south), longitude: west + eastShare * (east - west) };
}

/** One way to a block's side, and one in twenty of them steps. */
export function gridOfWays(
  bounds: Box,
  blocks = Math.round(boxSize(bounds).widthMeters / BLOCK_METERS),
  pointsPerWay = 2,
): Way[] {
  const random = new Random(1);
  const shares = Array.from({ length: pointsPerWay }, (_, point) => point / (pointsPerWay - 1));
  const corner = (column: number, row: number): Point => pointIn(bounds, column / blocks, row / blocks);
  const ways: Way[] = [];
  for (let line = 0; line <= blocks; line++) {
    for (let block = 0; block < blocks; block++) {
      for (const points of [
        shares.map((share) => corner(line, block + share)),
        shares.map((share) => corner(block + share, line)),
      ]) {
        ways.push({ points, steps: random.next() < 0.05, tunnel: false });
      }
    }
  }
  return ways;
}

/** Ground that rises by 20 m from west to east. */
export function slopeOver({ west, south, east, north }: Box): Elevation {
  const steps = { columnDegrees: east - west, rowDegrees: north - south };
  return Elevation.create({ west, north, ...steps, columnCount: 2, heightsMeters: [0, 20, 0, 20] });
}

/** The tile of a web map that holds a point. */
export function tileAt({ latitude, longitude }: Point, zoom: number): { zoom: number; x: number; y: number } {
  const northing = Math.asinh(Math.tan((latitude * Math.PI) / 180)) / Math.PI;
  const [x, y] = [1 + longitude / 180, 1 - northing].map((twice) => Math.floor(twice * 2 ** (zoom - 1)));
  return { zoom, x, y };
}
