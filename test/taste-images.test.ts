// Real images planted on a simulated site: old buildings to the west of the start, animals to the east.
import { readFileSync } from 'node:fs';
import { PhotoServiceDefinition, VisionServiceDefinition } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import { Random } from '@forage/random';
import { expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { sharedData } from './support/shared-data.ts';

const frame = new LocalFrame({ latitude: 43, longitude: 10 });
/** The last image of each subject is its admirer's, and is at no spot. */
const SUBJECTS = {
  buildings: ['0025', '0027', '0038', '0042', '0040'].map((number) => `arezzo/DSCN${number}.jpg`),
  animals: ['5910', '6253', '9398-2', '9516', '6297'].map((number) => `travel/IMG_${number}.jpg`),
};
const SPOTS_EAST = [-650, -575, -500, 500, 575, 650];
const VISITORS = 8;

test('opposite tastes in images get opposite walks', async (context) => {
  const pathOf = (name: string) => sharedData(context, `images/${name}`);
  const { connection, cli, stop } = await serveForage({ env: { FORAGE_PLANNER_TASTE_SECONDS: '60' } });
  const plant = async (siteId: string, shots: { userId: string; east: number; image: string }[]) => {
    const random = new Random(1);
    const photos = shots.map(({ userId, east }, row) => ({
      photoId: `${siteId}-${row}`,
      userId,
      location: frame.pointAt(random.normal(east, 2), random.normal(0, 2)),
    }));
    const images = shots.map(({ image }, row) => ({
      photoId: photos[row].photoId,
      content: readFileSync(pathOf(image)),
    }));
    const newSite = { source: 'app', area: { anchor: photos[0].location } };
    await connection.to(PhotoServiceDefinition).importPhotos({ siteId, newSite, photos });
    await connection.to(VisionServiceDefinition).uploadImages({ siteId, images });
  };
  await plant(
    'town',
    SPOTS_EAST.flatMap((east, spot) =>
      Array.from({ length: VISITORS }, (_, visitor) => ({
        userId: `visitor-${visitor}`,
        east,
        image: SUBJECTS[east < 0 ? 'buildings' : 'animals'][(spot + (visitor % 3)) % 4],
      })),
    ),
  );
  await cli.ok('build', '--site', 'town');
  await plant(
    'abroad',
    Object.entries(SUBJECTS).map(([userId, names]) => ({ userId, east: 200_000, image: names[4] })),
  );

  const { topics, evidence } = await cli.json('topics', '--site', 'town');
  expect(evidence).toBe('EVIDENCE_IMAGES');
  expect(JSON.stringify(topics.map(({ concepts }) => concepts))).toMatch(/monastery/);
  expect(topics[0].photos[0].imageId).toMatch(/^[0-9a-f]{64}$/);

  /** The share of the stops that show animals. There is time for one side only. */
  const animalShare = async (...taste: string[]) => {
    const { stops } = await cli.json('plan', '--site', 'town', '--from', '43,10', '--for', '28m', ...taste);
    return stops.filter(({ location }) => location.longitude > 10).length / stops.length;
  };
  expect([await animalShare('--user', 'animals'), await animalShare('--user', 'buildings')]).toEqual([1, 0]);
  const liking = (names: string[]) => animalShare('--like', pathOf(names[4]));
  expect([await liking(SUBJECTS.animals), await liking(SUBJECTS.buildings)]).toEqual([1, 0]);
  expect([
    await animalShare('--interests', 'foxes'),
    await animalShare('--interests', 'monasteries'),
  ]).toEqual([1, 0]);
  await stop();
});
