// Reading a map, each time in a new process: a city center, and one small site out of ever larger files. Then its tiles.
// npx tsx bench/map/read.ts
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Box, boxCenter, RADIANS_PER_DEGREE } from '@forage/geo';
import { readMap } from '@forage/map/read';
import { TileCutter } from '@forage/map/tiles';
import { rounded, timed } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { isPresent, sharedPath } from '../support/shared-data.ts';

const HELSINKI_FILE = sharedPath('maps/extracts/helsinki-centre.osm.pbf');
const MONACO_FILE = sharedPath('maps/extracts/monaco.osm.pbf');
const HELSINKI: Box = { west: 24.93, south: 60.159, east: 24.959, north: 60.185 };
const MONTE_CARLO: Box = { west: 7.42, south: 43.735, east: 7.43, north: 43.742 };
/** A region is made of Monaco and this many copies of Helsinki. */
const COPY_COUNTS = [0, 10, 100];

async function readHere(file: string, bounds: Box): Promise<object> {
  const { result, seconds, cpuSeconds } = await timed(() => readMap([file], bounds));
  return {
    'file MB': rounded(statSync(file).size / 1e6),
    features: result.features.length,
    s: rounded(seconds),
    'CPU s': rounded(cpuSeconds),
    'peak MiB': Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

function readApart(file: string, bounds: Box): object {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), file, JSON.stringify(bounds)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as object;
}

function regionOf(copyCount: number): string {
  const file = join(scratchFolder(), 'region.osm.pbf');
  appendFileSync(file, readFileSync(MONACO_FILE));
  for (let copy = 0; copy < copyCount; copy++) appendFileSync(file, readFileSync(HELSINKI_FILE));
  return file;
}

async function timeTiles(): Promise<void> {
  const map = await readMap([HELSINKI_FILE], HELSINKI);
  const { result: cutter, seconds } = await timed(() => new TileCutter(map));
  const { latitude, longitude } = boxCenter(HELSINKI);
  const place = [
    0.5 + longitude / 360,
    0.5 - Math.asinh(Math.tan(latitude * RADIANS_PER_DEGREE)) / (2 * Math.PI),
  ];
  const rows = [];
  for (let zoom = 16; zoom >= 11; zoom--) {
    const [x, y] = place.map((share) => Math.floor(share * 2 ** zoom));
    const tile = await timed(() => cutter.cut(zoom, x, y));
    rows.push({ zoom, kB: rounded(tile.result.length / 1000), ms: rounded(1000 * tile.seconds) });
  }
  console.log(`Helsinki's tiles, after ${rounded(1000 * seconds)} ms for their index`);
  console.table(rows);
}

const [givenFile, givenBounds] = process.argv.slice(2);
if (givenFile) console.log(JSON.stringify(await readHere(givenFile, JSON.parse(givenBounds) as Box)));
else if (isPresent(HELSINKI_FILE) && isPresent(MONACO_FILE)) {
  const regions = COPY_COUNTS.map((count) => [
    `Monte Carlo, with ${count} Helsinkis`,
    readApart(regionOf(count), MONTE_CARLO),
  ]);
  console.table({ Helsinki: readApart(HELSINKI_FILE, HELSINKI), ...Object.fromEntries(regions) });
  await timeTiles();
}
