import { expect, test } from 'vitest';
import { downloadMap, readMap } from '../src/read/index.ts';
import { startOverpass } from './overpass-stand-in.ts';
import { at, boxBetween, fileOf, Osm, square } from './support.ts';

const SITE = boxBetween(at(0, 0), at(4, 4));
const osm = new Osm();
osm.way(
  [
    [1, 1],
    [50, 1],
  ],
  { highway: 'path' },
);
osm.area(
  [
    osm.way([
      [0, 3],
      [90, 3],
      [90, 90],
    ]),
    osm.way([
      [90, 90],
      [-90, 90],
      [0, 3],
    ]),
  ],
  [],
  { natural: 'water' },
);
osm.way(square(70, -70, 1), { building: 'yes' });

async function download(troubles = [], bounds = SITE) {
  const server = await startOverpass(osm, troubles);
  const [file, waits] = [fileOf(''), []];
  const wait = async (seconds) => void waits.push(seconds);
  const outcome = downloadMap(bounds, file, { endpoint: server.url, userAgent: 'Forage/test', wait });
  return {
    ...server,
    waits,
    outcome: await outcome.then(() => readMap([file], bounds)).catch((error) => error),
  };
}

test('one query, which says who asks, gives the map that the whole data would', async () => {
  const { outcome, requests } = await download();
  expect(outcome.features).toHaveLength(2);
  expect(outcome).toEqual(await readMap([fileOf({ elements: osm.elements })], SITE));
  expect(requests).toMatchObject([{ userAgent: 'Forage/test', elementCount: osm.elements.length - 5 }]);
});

test('it waits ever longer while the server is busy, and then gives up', async () => {
  expect(await download([429, 504])).toMatchObject({ waits: [30, 60], outcome: { features: { length: 2 } } });
  expect(await download([429, 429, 429, 429])).toMatchObject({
    requests: { length: 4 },
    outcome: { reason: 'OVERPASS_UNAVAILABLE', message: expect.stringContaining('too many requests') },
  });
});

test.for([
  [403, 'OVERPASS_UNAVAILABLE'],
  ['hangs up', 'OVERPASS_UNAVAILABLE'],
  ['times out', 'INCOMPLETE_MAP'],
])('a server that answers "%s" is not asked again, and gives no map', async ([trouble, reason]) => {
  expect(await download([trouble])).toMatchObject({ requests: { length: 1 }, outcome: { reason } });
});

test('a site as large as a region is refused without asking', async () => {
  expect(await download([], boxBetween(at(0, 0), at(900, 900)))).toMatchObject({
    requests: [],
    outcome: { reason: 'TOO_LARGE_TO_DOWNLOAD' },
  });
});
