// Sun and shade in downtown San Francisco, beside ray casting in Python: npx tsx bench/shade/compare.ts
import { readElevation, readMap } from '@forage/map/read';
import { Random } from '@forage/random';
import { type Horizon, isEstimated, isSunlit, sunAt } from '@forage/sun';
import { findHorizons } from '../../services/places/src/horizons/find-horizons.ts';
import { buildSpots } from '../../test/support/real-sights.ts';
import { pointIn } from '../support/ground.ts';
import { rounded } from '../support/measure.ts';
import { runPython } from '../support/python.ts';
import { isPresent, sharedPath } from '../support/shared-data.ts';

const [PHOTOS, BUILDINGS, TERRAIN] = [
  'photos/san-francisco.csv',
  'maps/san-francisco/buildings.overpass.json.gz',
  'maps/san-francisco/elevation.tif',
].map(sharedPath);
const DOWNTOWN = { west: -122.411, south: 37.785, east: -122.392, north: 37.798 };
const RANDOM_PLACE_COUNT = 600;
const TIMES_PER_PLACE = 60;
const YEAR = { startMs: Date.UTC(2027, 0), lengthMs: 365 * 86_400_000 };

if (isPresent(BUILDINGS)) {
  const random = new Random(1);
  const { spots } = (await buildSpots(PHOTOS, DOWNTOWN)).spotModel;
  const places = [
    ...spots.map(({ location }) => location!),
    ...Array.from({ length: RANDOM_PLACE_COUNT }, () => pointIn(DOWNTOWN, random.next(), random.next())),
  ];
  const horizons = findHorizons(
    places.map((location) => ({ location, subjectLocation: undefined })),
    await readMap([BUILDINGS]),
    await readElevation(TERRAIN, DOWNTOWN),
  );
  const samples = places.flatMap((location, place) =>
    Array.from({ length: TIMES_PER_PLACE }, () => {
      const timeMs = Math.round(YEAR.startMs + YEAR.lengthMs * random.next());
      return { ...location, place, timeMs, sun: sunAt(location, new Date(timeMs)) };
    }).filter(({ sun }) => sun.altitudeDegrees > 0),
  );
  const input = JSON.stringify(
    samples.map(({ latitude, longitude, timeMs }) => [latitude, longitude, timeMs]),
  );
  const theirs = JSON.parse(
    runPython(new URL('peer.py', import.meta.url), [BUILDINGS, TERRAIN], { input }),
  ) as (boolean | null)[];

  const outdoors = samples
    .map(({ place, sun }, at) => {
      const horizon: Horizon = horizons[place][0];
      return {
        place,
        ours: isSunlit(horizon, sun),
        estimated: isEstimated(horizon, sun),
        theirs: theirs[at],
      };
    })
    .filter((answer) => answer.theirs !== null);
  const rowOf = (answers: typeof outdoors): Record<string, number> => {
    const known = answers.filter(({ ours }) => ours !== undefined);
    const percent = (test: (answer: (typeof known)[0]) => unknown): number =>
      rounded((100 * known.filter(test).length) / known.length, 4);
    return {
      places: new Set(answers.map(({ place }) => place)).size,
      samples: answers.length,
      unanswered: answers.length - known.length,
      'sunlit %': percent((answer) => answer.theirs),
      'agree %': percent((answer) => answer.ours === answer.theirs),
    };
  };
  console.log('Outdoors, by day. The target is 98%.');
  console.table({
    all: rowOf(outdoors),
    "the photos' spots": rowOf(outdoors.filter(({ place }) => place < spots.length)),
    'not called an estimate': rowOf(outdoors.filter(({ estimated }) => !estimated)),
    'called an estimate': rowOf(outdoors.filter(({ estimated }) => estimated)),
  });
}
