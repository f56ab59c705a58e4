// Sights of a simulated city: npx tsx bench/sights/scale.ts [SPOTS] [BUILDINGS] [PHOTOS]
import { type MapFeature, Photo, Shape, SpotModel } from '@forage/api';
import { LocalFrame, type Point } from '@forage/geo';
import { featureOf } from '@forage/map';
import { Random } from '@forage/random';
import { SnapshotBuilder } from '@forage/snapshot';
import { findSights } from '../../services/places/src/sights/index.ts';
import { rounded, timed } from '../support/measure.ts';

const [spotCount = 4000, buildingCount = 200_000, photoCount = 400_000] = process.argv.slice(2).map(Number);
const BLOCK_METERS = 30;
const blocks = Math.ceil(Math.sqrt(buildingCount));
const frame = new LocalFrame({ latitude: 48, longitude: 11 });
const random = new Random(1);
const word = (number: number): string =>
  `w${number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit])}a`;
const inBlock = (block: number, east: number, north: number): Point =>
  frame.pointAt(BLOCK_METERS * (block % blocks) + east, BLOCK_METERS * Math.floor(block / blocks) + north);

// One building in ten has a name, and one in a hundred is a church. Every row of blocks has its street.
const features = Array.from({ length: buildingCount }, (_, block): MapFeature => {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) =>
    inBlock(block, 11 * Math.cos(corner), 11 * Math.sin(corner)),
  );
  const tags = { building: block % 100 === 0 ? 'church' : 'yes', height: String(8 + random.index(30)) };
  return featureOf(Shape.AREA, [corners], block % 10 === 0 ? { ...tags, name: `Haus ${word(block)}` } : tags);
});
for (let block = 0; block < buildingCount; block += 4) {
  const tags = { highway: 'residential', name: `Weg ${word(Math.floor(block / blocks))}` };
  features.push(featureOf(Shape.LINE, [[inBlock(block, 0, 15), inBlock(block, 4 * BLOCK_METERS, 15)]], tags));
}

// Every other spot is beside a named building, which a third of its photos name.
const homes = Array.from(
  { length: spotCount },
  (_, spot) => 10 * random.index(buildingCount / 10) + 5 * (spot % 2),
);
const builder = new SnapshotBuilder({ siteId: 'city', timeZone: 'UTC' });
const photoSpots = Array.from({ length: photoCount }, () => Math.floor(spotCount * random.next() ** 2));
for (const spot of photoSpots) {
  const common = (): string => word(1e7 + Math.floor(20_000 * random.next() ** 4));
  builder.add(
    Photo.create({
      userId: String(random.index(photoCount / 20)),
      location: inBlock(homes[spot], random.normal(0, 5), random.normal(15, 5)),
      title: random.index(3) === 0 ? `${common()} ${common()} Haus ${word(homes[spot])}` : '',
      tags: Array.from({ length: 6 }, common),
      headingDegrees: random.normal(180, 30),
    }),
  );
}
const spots = homes.map((block, spot) => ({ spotId: String(spot), location: inBlock(block, 0, 15) }));
const sources = {
  snapshot: builder.finish(),
  spotModel: SpotModel.create({ spots, photoSpots }),
  map: { features },
};

const { result, seconds, cpuSeconds } = await timed(() => findSights(sources));
console.table([
  {
    spotCount,
    buildingCount,
    photoCount,
    sights: result.sights.length,
    seconds: rounded(seconds),
    cpuSeconds: rounded(cpuSeconds),
  },
]);
