// Horizons in a simulated city on hills: npx tsx bench/shade/scale.ts [SPOTS] [BUILDINGS]
import { Elevation, type MapFeature, Shape } from '@forage/api';
import { LocalFrame, METERS_PER_DEGREE, type Point } from '@forage/geo';
import { featureOf } from '@forage/map';
import { Random } from '@forage/random';
import { isSunlit, packHorizons } from '@forage/sun';
import { findHorizons } from '../../services/places/src/horizons/find-horizons.ts';
import { rounded, timed } from '../support/measure.ts';

const [spotCount = 4000, buildingCount = 200_000] = process.argv.slice(2).map(Number);
const BLOCK_METERS = 30;
const GRID = { stepMeters: 30, marginMeters: 2000 };
const blocks = Math.ceil(Math.sqrt(buildingCount));
const frame = new LocalFrame({ latitude: 0, longitude: 11 });
const random = new Random(1);
const inBlock = (block: number, east: number, north: number): Point =>
  frame.pointAt(BLOCK_METERS * (block % blocks) + east, BLOCK_METERS * Math.floor(block / blocks) + north);

// Half of the buildings have a height, and one in a hundred of those is a tower.
const features = Array.from({ length: buildingCount }, (_, block): MapFeature => {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) =>
    inBlock(block, 11 * Math.cos(corner), 11 * Math.sin(corner)),
  );
  const height = String(8 + random.index(random.index(100) === 0 ? 200 : 30));
  return featureOf(Shape.AREA, [corners], { building: 'yes', ...(random.index(2) === 0 && { height }) });
});
const columnCount = Math.ceil((blocks * BLOCK_METERS + 2 * GRID.marginMeters) / GRID.stepMeters);
const corner = frame.pointAt(-GRID.marginMeters, blocks * BLOCK_METERS + GRID.marginMeters);
const elevation = Elevation.create({
  west: corner.longitude,
  north: corner.latitude,
  columnDegrees: GRID.stepMeters / METERS_PER_DEGREE,
  rowDegrees: GRID.stepMeters / METERS_PER_DEGREE,
  columnCount,
  heightsMeters: Array.from(
    { length: columnCount ** 2 },
    (_, at) => 100 * Math.sin((at % columnCount) / 40) * Math.sin(at / columnCount / 30),
  ),
});
// Every spot has a subject, so there are two horizons for each.
const views = Array.from({ length: spotCount }, () => {
  const block = random.index(buildingCount);
  return { location: inBlock(block, random.normal(0, 5), 15), subjectLocation: inBlock(block, 0, 0) };
});

const { result, seconds, cpuSeconds } = await timed(() => findHorizons(views, { features }, elevation));
const suns = Array.from({ length: 1000 }, () => ({
  altitudeDegrees: 60 * random.next(),
  azimuthDegrees: 360 * random.next(),
}));
const lookUps = await timed(() => {
  let sunlitCount = 0;
  for (const [horizon] of result) for (const sun of suns) if (isSunlit(horizon, sun)) sunlitCount++;
  return sunlitCount / (spotCount * suns.length);
});
console.table([
  {
    spotCount,
    buildingCount,
    seconds: rounded(seconds),
    cpuSeconds: rounded(cpuSeconds),
    megabytes: rounded(packHorizons(result).length / 2 ** 20),
    sunlitShare: rounded(lookUps.result),
    lookUpNanoseconds: rounded((1e9 * lookUps.cpuSeconds) / (spotCount * suns.length)),
  },
]);
