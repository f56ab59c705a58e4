import { execFileSync } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { expect, test } from 'vitest';
import { readLandmarks } from '../src/read/index.ts';
import { at, boxBetween, fileOf } from './support.ts';

const SITE = boxBetween(at(0, 0), at(9, 9));
const TOWER = { name: 'Torre di Pisa', location: { latitude: 43.723, longitude: 10.3966 } };
const read = (content, options?) => readLandmarks(fileOf(content), SITE, options);

test.for([
  'name,latitude,longitude\nTorre di Pisa,43.723,10.3966\n',
  '\uFEFFOur sights\r\n\r\nID;Lng;Lat;Place name\r\n1;10,3966;43,723; Torre di  Pisa \r\n;;;\r\n',
  `Title\tLatitude\tLongitude\nTorre di Pisa\t43°43'22.8"N\t10°23'47.76"E`,
  'itemLabel,coord\nTorre di Pisa,Point(10.3966 43.723)',
  'name,coordinates\nTorre di Pisa,"43.723, 10.3966"\nTorre di Pisa,"43.723, 10.3966"',
  'name;lat;lon\nTorre_di_Pisa_(citt%C3%A0);43.723;10.3966',
  {
    type: 'FeatureCollection',
    features: [
      {
        type: 'Feature',
        properties: { name: 'Torre di Pisa' },
        geometry: { type: 'Point', coordinates: [10.3966, 43.723] },
      },
    ],
  },
])('table %# gives the tower', async (content) => {
  expect(await read(content)).toEqual([TOWER]);
});

test.each(['before', 'after'])('a coordinate system declared %s the features is converted', async (where) => {
  const geometry = { type: 'Point', coordinates: [612_491.6, 4_842_050.1] };
  const crs = { type: 'name', properties: { name: 'EPSG:32632' } };
  const features = Array.from({ length: 1000 }, (_, n) => ({
    type: 'Feature',
    properties: { name: `Tower ${n}` },
    geometry,
  }));
  const landmarks = await read(where === 'before' ? { crs, features } : { features, crs });
  expect(landmarks).toHaveLength(1000);
  expect(landmarks[0].location).toEqual({
    latitude: expect.closeTo(43.72295, 5),
    longitude: expect.closeTo(10.3966, 5),
  });
});

test('a coordinate system at the end of a long pipe is not passed over', async () => {
  const geometry = { type: 'Point', coordinates: [10.3966, 43.723] };
  const features = Array(25_000).fill({ type: 'Feature', properties: { name: 'Tower' }, geometry });
  const pipe = `${fileOf('')}.pipe`;
  execFileSync('mkfifo', [pipe]);
  // ED50, whose degrees lie about 100 m from those of WGS 84.
  createWriteStream(pipe).end(JSON.stringify({ features, crs: 'EPSG:4230' }));
  await expect(readLandmarks(pipe, SITE)).rejects.toThrow(/only after its features/);
});

test('a bad or distant row costs only itself, with a note, and typed names stay as they are', async () => {
  const notes = [];
  const table =
    'name,lat,lon\nGate (north),43.723,10.3966\nWell,43.722.951,10.39\n,43.72,10.39\nColosseum,41.89,12.49';
  expect(await read(table, { onNote: (note) => notes.push(note) })).toEqual([
    { ...TOWER, name: 'Gate (north)' },
  ]);
  expect(notes).toEqual([
    expect.stringMatching(/2 of the rows.*line 3 has "43.722.951"/),
    expect.stringMatching(/1 of the places.*far/),
  ]);
});

test.for([
  ['name,lat,lon\nTower,10.3966,43.723', 'look swapped'],
  ['name,lat,lon\nColosseum,41.89,12.49', 'far from the site'],
  ['name,x,y\nTower,612491.6,4842050.1', 'line 2 has "4842050.1"'],
  ['name,lat,lon\n', 'no rows'],
  [
    'nome,lat,lon\nTower,43.723,10.3966',
    'needs the columns name, latitude and longitude, but has nome, lat, lon',
  ],
])('table %# is refused with its cause', async ([content, cause]) => {
  await expect(read(content)).rejects.toThrow(cause);
});
