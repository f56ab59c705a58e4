import { gzipSync } from 'node:zlib';
import { Shape } from '@forage/api';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaSquareMeters, boxOf, holds, isWater, pointsOf } from '../src/index.ts';
import { Extract } from '../src/read/extract.ts';
import { readMap } from '../src/read/index.ts';
import { scanPbf } from '../src/read/pbf.ts';
import { Window } from '../src/read/window.ts';
import { at, boxBetween, fileOf, Osm, pbfOf, square, xmlOf } from './support.ts';

const SITE = boxBetween(at(0, 0), at(4, 4));

/** The river's far bank, and the road's far end, lie kilometers beyond the site. */
function town() {
  const osm = new Osm();
  osm.way(
    [
      [0, 0],
      [2, 0],
      [30, 0],
      [60, 0],
    ],
    { highway: 'footway', name: 'Via "A" & Böhm', source: 'survey' },
  );
  osm.node([2, 0], { barrier: 'gate', locked: 'yes' });
  osm.node([3, 3], { highway: 'street_lamp' });
  osm.way(square(1, 1, 1), { building: 'church', name: 'Duomo', fee: 'yes', opening_hours: '10:00-18:00' });
  osm.way(square(3, 1, 1), { highway: 'residential', junction: 'roundabout' });
  const near = osm.way([
    [-50, 3],
    [0, 3],
    [50, 3],
  ]);
  const far = osm.way([
    [-50, 40],
    [50, 40],
  ]);
  const sides = [
    osm.way([
      [-50, 40],
      [-50, 3],
    ]),
    osm.way([
      [50, 3],
      [50, 40],
    ]),
  ];
  osm.area([near, far, ...sides], [osm.way(square(1, 4, 1))], { natural: 'water', name: 'Arno' });
  osm.way(square(90, 90, 1), { building: 'yes' });
  return osm;
}

const byId = ({ features }) => features.toSorted((a, b) => a.featureId.localeCompare(b.featureId));
const read = async (content, bounds = SITE) => byId(await readMap([fileOf(content)], bounds));
const expected = await read({ elements: town().elements });

test('it keeps what lies at the site, with whole areas and the tags that matter', () => {
  const [gate, river, road, church, roundabout] = expected;
  expect(expected).toHaveLength(5);
  expect(gate).toMatchObject({ shape: Shape.POINT, tags: { barrier: 'gate', locked: 'yes' } });
  expect(road.tags).toEqual({ highway: 'footway', name: 'Via "A" & Böhm' });
  expect(pointsOf(road)).toEqual([at(0, 0), at(2, 0), at(30, 0)]);
  expect(church).toMatchObject({ shape: Shape.AREA, ringSizes: [4], tags: { fee: 'yes' } });
  expect(roundabout.shape).toBe(Shape.LINE);
  expect([at(3, 4), at(1.5, 4.5), at(3, 2)].map((point) => holds(river, point))).toEqual([
    true,
    false,
    false,
  ]);
  // 500 m north of the site.
  expect(boxOf(river).north).toBeCloseTo(43.724 + 500 / 111_195, 6);
});

test.for([
  ['XML', (osm) => xmlOf(osm.elements)],
  ['XML in gzip', (osm) => gzipSync(xmlOf(osm.elements))],
  ['XML from out geom', (osm) => xmlOf(osm.located)],
  ['JSON from out geom', (osm) => ({ elements: osm.located })],
  ['JSON in gzip', (osm) => gzipSync(JSON.stringify({ elements: osm.elements }, null, 2))],
  ['PBF', (osm) => pbfOf(osm)],
  ['PBF in gzip', (osm) => gzipSync(pbfOf(osm))],
  ['PBF without dense nodes', (osm) => pbfOf(osm, { isDense: false })],
])('%s gives the same map', async ([, write]) => {
  expect(await read(write(town()))).toEqual(expected);
});

test('the order of the elements does not matter, nor that Overpass repeats some without tags', async () => {
  const osm = town();
  const all = [
    ...osm.elements,
    ...[...osm.nodes, ...osm.ways].map((element) => ({ ...element, tags: undefined })),
  ];
  // Spread out, so that they are read in different blocks.
  const write = (elements) =>
    `{"elements":[${elements.map((each) => JSON.stringify(each)).join(`,${' '.repeat(5000)}`)}]}`;
  const orders = fc.shuffledSubarray(all, { minLength: all.length });
  await fc.assert(
    fc.asyncProperty(orders, async (elements) => {
      expect(await read(write(elements))).toEqual(expected);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a region's file is read again only where the site needs it", async () => {
  const osm = town();
  for (let id = 6e9; id < 6e9 + 220_000; id++) osm.nodes.push({ type: 'node', id, lat: 45, lon: 11 });
  const bytes = pbfOf(osm, { blockSize: 8000 });
  expect(await read(bytes)).toEqual(expected);

  const scan = scanPbf(async () => [bytes], 'region');
  const blockCounts = [];
  await new Extract(new Window(SITE)).read(async function* (isNeeded) {
    const pass = blockCounts.push(0) - 1;
    for await (const block of scan(isNeeded)) yield (blockCounts[pass]++, block);
  });
  // Then the first block of nodes and that of the ways, and those nodes again for the ways that this found.
  expect(blockCounts).toEqual([30, 2, 1]);
});

test('out center gives a place as a point, and a file with its outline replaces that', async () => {
  const { latitude: lat, longitude: lon } = at(1.5, 1.5);
  const centers = fileOf({
    elements: [
      {
        type: 'way',
        id: 2,
        center: { lat, lon },
        nodes: [1, 2, 3, 1],
        tags: { name: 'Duomo', wikidata: 'Q1' },
      },
    ],
  });
  expect((await readMap([centers], SITE)).features.map(pointsOf)).toEqual([[at(1.5, 1.5)]]);
  const merged = byId(await readMap([centers, fileOf(pbfOf(town())), fileOf(xmlOf(town().elements))], SITE));
  expect(merged).toEqual(expected.with(3, { ...expected[3], tags: { ...expected[3].tags, wikidata: 'Q1' } }));
});

test('a way that lacks nodes is not joined across the gap, and a broken outline is not closed', async () => {
  const osm = new Osm();
  osm.way(
    [
      [0, 0],
      [1, 0],
      [2, 2],
      [3, 0],
      [4, 0],
    ],
    { highway: 'path' },
  );
  osm.way(square(2, 2, 1), { natural: 'water', name: 'Lago' });
  osm.area(
    [
      osm.way([
        [0, 3],
        [1, 3],
        [1, 4],
      ]),
      99,
    ],
    [osm.way(square(0.5, 3.1, 0.2))],
    { natural: 'water' },
  );
  const notes = [];
  const elements = osm.elements.filter(({ id }) => id !== osm.node([2, 2]));
  const { features } = await readMap([fileOf({ elements })], SITE, { onNote: (note) => notes.push(note) });
  expect(features.map(pointsOf)).toEqual([[at(0, 0), at(1, 0)], [at(3, 0), at(4, 0)], [at(2.5, 2.5)]]);
  expect(notes).toEqual([expect.stringContaining('lacks points of 3 of its ways and areas')]);
});

test("JOSM's deleted elements are left out", async () => {
  const xml = xmlOf(town().elements).replace('<way id="2"', `<way action='delete' id="2"`);
  expect(await read(xml)).toEqual(expected.toSpliced(3, 1));
});

test('a site across the 180th meridian keeps both sides', async () => {
  const elements = [179.999, -179.999, 179].map((lon, id) => ({
    type: 'node',
    id,
    lat: -16.8,
    lon,
    tags: { name: `${lon}` },
  }));
  const features = await read({ elements }, { west: 179.998, south: -16.81, east: -179.998, north: -16.79 });
  expect(features.map(({ tags }) => tags.name)).toEqual(['179.999', '-179.999']);
});

async function seaOf(coasts, buildings = []) {
  const osm = new Osm();
  for (const coast of coasts) osm.way(coast, { natural: 'coastline' });
  for (const corner of buildings) osm.way(square(...corner, 0.2), { building: 'yes' });
  return (await read({ elements: osm.elements })).find(isWater);
}

test('the sea lies to the right of the coastline, around its islands', async () => {
  const northwards = [
    [
      [2, -20],
      [2, 1],
    ],
    [
      [2, 1],
      [3, 2],
      [2, 20],
    ],
  ];
  const sea = await seaOf([...northwards, square(4, 0, 1)]);
  const wet = [at(1, 1), at(3.5, 1), at(4.5, 0.5), at(9, 7), at(2.5, 2)].map((point) => holds(sea, point));
  expect(wet).toEqual([false, true, false, true, false]);

  const aroundIsland = await seaOf([square(0, 0, 4)]);
  expect([at(2, 2), at(5, 5)].map((point) => holds(aroundIsland, point))).toEqual([false, true]);

  const strait = await seaOf([
    [
      [1, -20],
      [1, 0],
      [1, 20],
    ],
    [
      [3, 20],
      [3, 0],
      [3, -20],
    ],
  ]);
  // 160.7 m wide, and as long as the site's 444.8 m with a margin at each end.
  expect(areaSquareMeters(strait) / (160.7 * 1444.8)).toBeCloseTo(1, 2);
});

test('a coastline that contradicts itself, or would flood the town, gives no sea', async () => {
  expect(
    await seaOf([
      [
        [1, -20],
        [1, 0],
        [1, 20],
      ],
      [
        [3, -20],
        [3, 0],
        [3, 20],
      ],
    ]),
  ).toBeUndefined();
  expect(
    await seaOf(
      [
        [
          [1, -20],
          [1, 0],
          [1, 20],
        ],
      ],
      [
        [2, 1],
        [2, 2],
        [3, 1],
      ],
    ),
  ).toBeUndefined();
});

const whole = {
  PBF: pbfOf(town(), { blockSize: 100 }),
  XML: Buffer.from(xmlOf(town().elements)),
  JSON: Buffer.from(JSON.stringify({ elements: town().elements })),
  gzip: gzipSync(xmlOf(town().elements)),
};

test.for(Object.entries(whole))('%s that is cut short is refused', async ([, bytes]) => {
  for (const share of [0.3, 0.6, 0.99])
    await expect(read(bytes.subarray(0, share * bytes.length))).rejects.toMatchObject({
      reason: 'DAMAGED_FILE',
    });
});

test('a changed byte in a PBF file gives the same map or an error for the user', async () => {
  for (let index = 0; index < whole.PBF.length; index += 3) {
    const outcome = await read(whole.PBF.with(index, whole.PBF[index] ^ 0x55)).catch(({ code }) => code);
    expect(['INVALID_ARGUMENT', expected], `byte ${index}`).toContainEqual(outcome);
  }
});

const TIMED_OUT = 'runtime error: Query timed out in "query" at line 1 after 181 seconds.';

test.for([
  ['', 'is empty'],
  ['name,latitude,longitude\n', 'is not a map'],
  ['<?xml version="1.0"?><gpx></gpx>', 'is not a map'],
  ['<!DOCTYPE html><html><body>Error</body></html>', 'is not a map'],
  [Buffer.from('89504e470d0a1a0a', 'hex'), 'is not a map'],
  [[{ title: 'a photo' }], 'is not a map'],
  [{ elements: town().nodes, remark: TIMED_OUT }, 'Query timed out'],
  [`<osm><remark> ${TIMED_OUT} </remark></osm>`, 'Query timed out'],
  [pbfOf(town(), { features: ['HistoricalInformation'] }), 'osmium time-filter'],
])('file %# is refused with its cause', async ([content, cause]) => {
  await expect(read(content)).rejects.toThrow(cause);
});
