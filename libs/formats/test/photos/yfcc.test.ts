import { expect, test } from 'vitest';
import { readPaths } from '../../src/photos/index.ts';
import { fileWith, lines, read } from './support.ts';

function line(width: number, { place = '-58.38\t-34.6\t16', marker = 0 } = {}) {
  const id = width === 25 ? '12\t007\tfeedbeef' : '007';
  return `${id}\t1@N01\tJos%C3%A9\t2009-03-02 18:04:05.0\t1236100000\tNikon\t"Caf%C3%A9+%2B+bar\t\tbuenos+aires,50%25%2Coff\t\t${place}\thttp://example.org/p\thttp://example.org/i.jpg\tAttribution License\thttp://example.org/l\t1\t2\ta\tb\tjpg\t${marker}`;
}

test.each([23, 25])('YFCC100M with %d columns', async (width) => {
  const { photos, rejected } = await read(
    lines(
      line(width),
      line(width, { place: '\t\t' }),
      line(width, { place: '-1.0\t-1.0\t0' }),
      line(width, { marker: 1 }),
      line(width).slice(0, 150),
      `${line(width, { place: '0\t51,48\t11' })}\t`,
    ),
  );
  expect(photos).toMatchObject([
    {
      photoId: '007',
      userId: '1@N01',
      authorName: 'José',
      location: { latitude: -34.6, longitude: -58.38 },
      coarseLocation: false,
      takenTime: '2009-03-02 18:04:05.0',
      uploadTime: new Date(1236100000_000),
      title: '"Café + bar',
      tags: ['buenos aires', '50%,off'],
      license: 'Attribution License',
      pageUrl: 'http://example.org/p',
      imageUrl: 'http://example.org/i.jpg',
    },
    { location: { latitude: 51.48, longitude: 0 }, coarseLocation: true },
  ]);
  expect(rejected).toEqual([
    [2, 'NO_LOCATION'],
    [3, 'NO_LOCATION'],
    [4, 'VIDEO'],
    [5, 'MALFORMED_RECORD'],
  ]);
});

test('autotags wait until every photo is read', async () => {
  const source = readPaths([
    fileWith(lines('5\t', '007\tstreet+art:0.5,outdoor:0.98', 'oops')),
    fileWith(line(23)),
  ]);
  const order = [];
  for await (const records of source.photos) order.push(...records.map(() => 'photo'));
  for await (const records of source.autotags!)
    order.push(...records.map((record) => [record.photoId, record.read()]));
  expect(order).toEqual([
    'photo',
    ['5', []],
    [
      '007',
      [
        { label: 'street art', score: 0.5 },
        { label: 'outdoor', score: 0.98 },
      ],
    ],
    [undefined, []],
  ]);
});

test('--date-order reads the dates of a dump that a spreadsheet has saved', async () => {
  const cells = Object.assign(Array<string>(23).fill('0'), {
    1: '1@N00',
    3: '03/04/2012 10:20',
    10: '10',
    11: '43',
  });
  const { photos } = await read(cells.join('\t'), { dateOrder: 'mdy' });
  expect(photos).toMatchObject([{ takenTime: '2012-03-04T10:20:00' }]);
});
