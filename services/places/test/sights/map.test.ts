import { type MapFeature, NameSource, Shape } from '@forage/api';
import { featureOf } from '@forage/map';
import { expect, test } from 'vitest';
import { area, at, box, type Crowd, line, namesOf, point, sightsOf, spot, spotNamesOf } from './scenes.ts';

const CATHEDRAL = { name: 'Domkyrkan', building: 'cathedral', height: '60', wikidata: 'Q1' };
const onMap = (crowds: Crowd[], ...features: MapFeature[]) => sightsOf(crowds, { map: { features } });

test('people stand back from a large subject and face it, past the kiosk and the plaque beside them', () => {
  const model = onMap(
    [spot([0, -90]), spot([80, 0]), spot([-60, 60])],
    area([0, 0], 50, CATHEDRAL),
    point([2, -92], { name: 'Pressbyrån', shop: 'kiosk' }),
    point([81, 0], { name: 'Här bodde Elsa', historic: 'memorial', memorial: 'plaque' }),
  );
  expect(model.sights).toMatchObject([
    {
      displayName: 'Domkyrkan',
      kind: 'cathedral',
      nameSource: NameSource.MAP,
      nameGuessed: false,
      photographerCount: 30,
    },
  ]);
  const bearings = model.views.map(({ bearingDegrees }) => Math.round(bearingDegrees!) % 360);
  expect(bearings).toEqual([0, 270, 135]);
  expect(model.views[0].vantage).toBe('90 m to the south');
});

test('a subject behind a taller building loses to one in view', () => {
  const church = { building: 'church', wikidata: 'Q1' };
  const churches = [
    area([0, 50], 30, { ...church, name: 'Nord' }),
    area([0, -56], 30, { ...church, name: 'Syd' }),
  ];
  expect(namesOf(onMap([spot([0, 0])], ...churches))).toEqual(['Nord']);
  expect(namesOf(onMap([spot([0, 0])], ...churches, area([0, 15], 14, { building: 'yes' })))).toEqual([
    'Syd',
  ]);
});

test('a palace is one sight with its gate and its fountain, and only spots under its roof are inside', () => {
  const tags = { name: 'Slottet', building: 'palace', fee: 'yes', opening_hours: 'Tu-Su 10:00-17:00' };
  const model = onMap(
    [spot([0, 0]), spot([45, 0]), spot([0, -75])],
    featureOf(Shape.AREA, [box([0, 0], 120), box([0, 0], 60)], tags),
    point([1, 1], { name: 'Neptun', amenity: 'fountain', wikidata: 'Q2' }),
    point([0, -55], { name: 'Kronporten', historic: 'monument' }),
  );
  expect(model.sights).toMatchObject([
    { displayName: 'Slottet', entryFee: true, entryHours: tags.opening_hours },
  ]);
  expect(model.views).toMatchObject([
    { inside: false, bearingDegrees: undefined },
    { inside: true, bearingDegrees: undefined, vantage: 'inside' },
    { inside: false, bearingDegrees: expect.any(Number) },
  ]);
});

test('a museum that is mapped as a point fills its building', () => {
  const museum = point([-25, 0], { name: 'Konstmuseet', tourism: 'museum' });
  const model = onMap([spot([20, 10])], museum, area([0, 0], 70, { building: 'yes' }));
  expect([namesOf(model), model.views[0].inside]).toEqual([['Konstmuseet'], true]);
});

test('a thing drawn as several features is one sight, and a namesake elsewhere is told apart', () => {
  const chapel = { name: 'Kapellet', building: 'church', wikidata: 'Q1' };
  const model = onMap(
    [spot([-25, 0], 20), spot([60, 0]), spot([900, 0])],
    area([0, 0], 30, chapel),
    area([32, 0], 30, chapel),
    area([900, 20], 30, chapel),
  );
  expect(namesOf(model)).toEqual(['Kapellet', 'Kapellet, 880 m east of Kapellet']);
});

test('where nothing is named, the place is described, and never by a code or a bus stop', () => {
  const model = onMap(
    [spot([0, -50], 30), spot([500, 5], 20), spot([-400, 0], 15), spot([0, 690])],
    area([0, 0], 50, CATHEDRAL),
    line(
      [
        [400, 0],
        [600, 0],
      ],
      { name: 'Storgatan', highway: 'residential' },
    ),
    line(
      [
        [-400, -50],
        [-400, 50],
      ],
      { name: 'E 18', highway: 'primary' },
    ),
    point([-400, 2], { name: 'Slottet', highway: 'bus_stop' }),
    area([0, 1700], 2000, { name: 'Älven', natural: 'water', water: 'river' }),
  );
  expect(namesOf(model)).toEqual(['Domkyrkan', 'On Storgatan', '400 m west of Domkyrkan', 'By Älven']);
  expect(model.views.slice(1).map(({ bearingDegrees }) => bearingDegrees)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a street is not listed both by its name and as the setting of its quieter end', () => {
  const street = line(
    [
      [0, 0],
      [180, 0],
    ],
    { name: 'Gågatan', highway: 'pedestrian' },
  );
  expect(namesOf(onMap([spot([10, 0], 40), spot([170, 19], 5)], street))).toEqual(['Gågatan']);
});

test('a name in another script comes with its English one', () => {
  const temple = area([0, 0], 30, { name: '金閣寺', 'name:en': 'Kinkaku-ji', building: 'temple' });
  expect(namesOf(onMap([spot([0, -25])], temple))).toEqual(['金閣寺 (Kinkaku-ji)']);
});

test('a choice between equals is called a guess', () => {
  const landmarks = ['Casa Alba', 'Casa Nera', 'Casa Rossa'].map((name, index) => ({
    name,
    location: at([20 * Math.cos(2 * index), 20 * Math.sin(2 * index)]),
  }));
  expect(sightsOf([spot([0, 0])], { landmarks }).sights).toMatchObject([{ nameGuessed: true }]);
  expect(sightsOf([spot([0, 0])], { landmarks: landmarks.slice(2) }).sights).toMatchObject([
    { nameGuessed: false },
  ]);
});

test("a landmark gives its name to the map's feature, which keeps its footprint", () => {
  const model = sightsOf([spot([0, -60]), spot([10, 0])], {
    map: { features: [area([0, 0], 50, CATHEDRAL)] },
    landmarks: [{ name: 'The Cathedral', location: at([3, 3]) }],
  });
  expect(model.sights).toMatchObject([
    { displayName: 'The Cathedral', kind: 'cathedral', nameSource: NameSource.LANDMARK },
  ]);
  expect(model.views[1].inside).toBe(true);
});

test('compasses pick the subject that they point at, and give the bearing', () => {
  const features = [
    area([0, 60], 50, CATHEDRAL),
    area([0, -45], 30, { name: 'Rådhuset', building: 'yes', amenity: 'townhall' }),
  ];
  const aimed = spot([0, 0], 10, (person) => ({ headingDegrees: 165 + 2 * person }));
  expect(namesOf(onMap([spot([0, 0])], ...features))).toEqual(['Domkyrkan']);
  const model = onMap([aimed], ...features);
  expect([namesOf(model), model.views[0].bearingDegrees]).toEqual([['Rådhuset'], expect.closeTo(174)]);
});

test('compasses that disagree give no bearing, and those that meet make one sight without a map', () => {
  const towards = (headingDegrees: number) => ({ headingDegrees });
  const { sights, views } = sightsOf([
    spot([0, -150], 10, towards(0)),
    spot([150, 0], 10, towards(270)),
    spot([-150, 0], 10, towards(90)),
    spot([0, 150], 12, (person) => towards(30 * person)),
  ]);
  expect(sights.map(({ spotIds }) => spotIds.length)).toEqual([3, 1]);
  expect(sights[0].location!.latitude).toBeCloseTo(at([0, 0]).latitude, 5);
  expect(views[3].bearingDegrees).toBeUndefined();
});

test('a feature that people name beats a nearer one that nobody names, even from afar', () => {
  const [named, elsewhere] = [{ tags: ['domkyrkan'] }, { tags: ['himmel'] }];
  const model = onMap(
    [spot([0, -50], 30, named), spot([0, -400], 10, named), spot([2000, 0], 60, elsewhere)],
    area([0, 0], 50, CATHEDRAL),
    area([30, -400], 30, { name: 'Kapellet', building: 'church' }),
  );
  expect(spotNamesOf(model).slice(0, 2)).toEqual(['Domkyrkan', 'Domkyrkan']);
});
