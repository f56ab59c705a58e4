// What someone who knows these places expects of their sights.
import type { SightModel } from '@forage/api';
import { distanceMeters, LocalFrame } from '@forage/geo';
import { readLandmarks } from '@forage/map/read';
import { expect, test } from 'vitest';
import { scoreMapNames } from '../bench/sights/tagged-names.ts';
import { buildSpots, findSights, mapIn } from './support/real-sights.ts';
import { sharedData } from './support/shared-data.ts';

const namesOf = ({ sights }: SightModel) => sights.map(({ displayName }) => displayName);

/** Each is among the leading sights, and no other sight starts with its name. */
function expectEachOnce(model: SightModel, leading: number, names: string[]) {
  for (const name of names) {
    const called = namesOf(model).filter((found) => new RegExp(`^(On )?(${name})`).test(found));
    expect({ name, called }).toEqual({ name, called: [expect.any(String)] });
    expect(namesOf(model).slice(0, leading)).toContain(called[0]);
  }
}

test('Liverpool leads with its best-known sights, and not with its default pin', async (context) => {
  const centre = { west: -3.003, south: 53.394, east: -2.965, north: 53.413 };
  const built = await buildSpots(sharedData(context, 'photos/liverpool.csv'), centre);
  expectEachOnce(findSights({ ...built, map: await mapIn(sharedData(context, 'maps/liverpool')) }), 12, [
    'Royal Albert Dock',
    'Liverpool Cathedral',
    'Metropolitan Cathedral',
    'Mathew Street|Cavern',
    'Royal Liver Building',
    "Saint George's Hall",
  ]);
  const pin = { latitude: 53.40977, longitude: -2.97848 };
  const onPin = built.spotModel.spots.filter(({ location }) => distanceMeters(location!, pin) < 15);
  expect(onPin.filter(({ photographerCount }) => photographerCount > 20)).toEqual([]);
});

test("Dresden's sights are named by tags, by its map, and by both", async (context) => {
  const built = await buildSpots(sharedData(context, 'photos/dresden.csv'));
  const map = await mapIn(sharedData(context, 'maps/dresden'));
  for (const model of [findSights(built), findSights({ ...built, map })]) {
    expectEachOnce(model, 5, ['Frauenkirche', 'Zwinger', 'Semperoper']);
    // The map lacks the park, and the file writes ß as s.
    expectEachOnce(model, 10, ['Groser Garten']);
    expect(namesOf(model)).not.toContain('Altstadt');
  }
  const held = scoreMapNames(built, map).filter(({ isHeld }) => isHeld);
  expect(held.length).toBeGreaterThan(20);
  expect(held.filter(({ verdict }) => verdict === 'right').length / held.length).toBeGreaterThanOrEqual(0.9);
});

test('Rome is named with its landmarks and without, and never after a filter', async (context) => {
  const built = await buildSpots(sharedData(context, 'photos/rome.csv'));
  const landmarks = await readLandmarks(sharedData(context, 'landmarks/rome.csv'));
  const famous = ['Colosseo', 'Fontana di Trevi', 'Pantheon'];
  expectEachOnce(findSights({ ...built, landmarks }), 5, [...famous, 'Basilica di San Pietro in Vaticano']);
  const plain = findSights(built);
  expectEachOnce(plain, 5, [...famous, 'Vatican']);
  expect(namesOf(plain).join()).not.toMatch(/clarendon|gingham|ludwig|juno|lark|square|instagram|\broma\b/i);
  const town = { latitude: 41.9, longitude: 12.5 };
  expect(built.spotModel.spots.filter(({ location }) => distanceMeters(location!, town) < 50)).toEqual([]);
});

test('in Pisa the spots around the tower face it', async (context) => {
  const built = await buildSpots(sharedData(context, 'photos/pisa.csv'));
  const { sights, views } = findSights({
    ...built,
    landmarks: await readLandmarks(sharedData(context, 'landmarks/pisa.csv')),
  });
  expect(sights[0].displayName).toBe('Torre pendente di Pisa');
  const tower = { latitude: 43.72296, longitude: 10.39638 };
  const around = views.filter(({ location }) => distanceMeters(location!, tower) < 55);
  expect(around.length).toBeGreaterThan(4);
  for (const { location, bearingDegrees } of around) {
    const [meters, radians] = [distanceMeters(location!, tower), (bearingDegrees! * Math.PI) / 180];
    const seen = new LocalFrame(location!).pointAt(meters * Math.sin(radians), meters * Math.cos(radians));
    expect(distanceMeters(seen, tower)).toBeLessThan(3);
  }
});

test("Mesa Verde's dwellings are named by tags alone", async (context) => {
  const model = findSights(await buildSpots(sharedData(context, 'photos/mesa-verde.csv')));
  expect(namesOf(model).slice(0, 3)).toEqual(['Cliff Palace', 'Spruce Tree House', 'Balcony House']);
});

test("the photos on the Merlion's pin count, since it is on the statue", async (context) => {
  const { snapshot, spotModel } = await buildSpots(sharedData(context, 'photos/merlion.csv'));
  const pinned = spotModel.photoSpots.filter((_, row) => snapshot.latitudes[row] === 1.286804);
  expect(pinned.length).toBeGreaterThan(40);
  expect(pinned).not.toContain(-1);
});
