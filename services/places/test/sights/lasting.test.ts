import { type Fields, SightEdit, type SightModel } from '@forage/api';
import { editedSights } from '@forage/guide';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { area, at, namesOf, sightsOf, spot } from './scenes.ts';

const map = {
  features: [
    area([0, 0], 100, { name: 'Slottet', building: 'palace', wikidata: 'Q1' }),
    area([400, 0], 30, { name: 'Kapellet', building: 'church' }),
  ],
};
const SPOTS = [spot([0, -70], 30), spot([0, 70], 20), spot([400, 25], 15), spot([0, 600])];
const groupsOf = ({ sights }: SightModel) => sights.map(({ sightId, spotIds }) => [sightId, ...spotIds]);
const edit = (sightId: string, places: number[][], fields: Fields<SightEdit> = {}) =>
  SightEdit.create({ sightId, spotLocations: places.map(at), ...fields });

test('ids last when a map arrives, spots move and the order changes', () => {
  const previous = sightsOf(SPOTS);
  const later = sightsOf([spot([405, 25], 90), spot([0, 74], 25), spot([3, -70], 30), spot([900, 900])], {
    map,
    previous,
  });
  expect(later.sights.map(({ sightId }) => sightId)).toEqual(['s-400,25', 's-0,-70', 's-900,900']);
});

test('a closed sight stays closed with the spots that it gains, and under a poorer map', () => {
  const edits = [
    edit(
      'palace',
      [
        [0, -70],
        [0, 70],
      ],
      { openingHours: 'off' },
    ),
  ];
  expect(groupsOf(sightsOf([...SPOTS, spot([70, 0])], { map, edits }))[0]).toEqual([
    'palace',
    '0,-70',
    '0,70',
    '70,0',
  ]);
  expect(editedSights(sightsOf(SPOTS, { edits }).sights, edits)[0]).toMatchObject({
    spotIds: ['0,-70', '0,70'],
    openingHours: 'off',
  });
});

test('a hidden spot does not take a larger sight with it', () => {
  const { sights } = sightsOf(SPOTS, { map, edits: [edit('corner', [[0, 70]], { hidden: true })] });
  expect(sights[0]).toMatchObject({ displayName: 'Slottet', spotIds: ['0,-70'] });
});

test('merged spots take the name of the first, and each keeps its own bearing', () => {
  const model = sightsOf(SPOTS, {
    map,
    edits: [
      edit(
        'both',
        [
          [400, 25],
          [0, -70],
          [0, 70],
        ],
        { regrouping: 1 },
      ),
    ],
  });
  expect(model.sights[0]).toMatchObject({ sightId: 'both', displayName: 'Kapellet', photographerCount: 65 });
  expect(model.views[1].bearingDegrees).toBeCloseTo(180, 0);
});

test('a description follows the new name of the sight that it refers to', () => {
  const model = sightsOf(SPOTS, { map });
  const sights = editedSights(model.sights, [
    edit(model.sights[0].sightId, [], { displayName: 'The $& Palace' }),
  ]);
  expect(namesOf({ ...model, sights })).toEqual([
    'The $& Palace',
    'Kapellet',
    '600 m north of The $& Palace',
  ]);
});

test('a description does not give away a hidden sight', () => {
  const { sights } = sightsOf(SPOTS, { map });
  const hiding = sights.map(({ sightId }) => edit(sightId, [], { hidden: true }));
  expect(editedSights(sights, hiding.slice(0, 1))[2].displayName).toBe('720 m north-west of Kapellet');
  expect(editedSights(sights, hiding.slice(0, 2))[2].displayName).toBe('An unnamed place');
});

test('whatever the spots and edits, each spot is in one sight, and no two sights share an id or a name', () => {
  const places = fc.uniqueArray(
    fc.array(
      fc.integer({ min: -8, max: 8 }).map((step) => 50 * step),
      { minLength: 2, maxLength: 2 },
    ),
    { minLength: 1, maxLength: 25, selector: String },
  );
  fc.assert(
    fc.property(places, places, fc.array(places, { maxLength: 3 }), (before, now, edited) => {
      const previous = sightsOf(before.map((place) => spot(place, 3)));
      const edits = edited.map((some, index) =>
        edit(previous.sights[index]?.sightId ?? `e${index}`, some, { regrouping: index }),
      );
      const model = sightsOf(
        now.map((place) => spot(place, 3)),
        { map, previous, edits },
      );
      const { sights, views } = model;
      expect(sights.flatMap(({ spotIds }) => spotIds).sort()).toEqual(now.map(String).sort());
      views.forEach(({ sight }, index) => expect(sights[sight].spotIds).toContain(String(now[index])));
      expect(new Set(sights.map(({ sightId }) => sightId)).size).toBe(sights.length);
      expect(new Set(namesOf(model)).size).toBe(sights.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});
