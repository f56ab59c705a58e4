import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { splitLines } from '../../src/text/lines.ts';
import { CLEAN, column, EXPECTED, lines, read, refusal } from './support.ts';

/** The same text in two bzip2 streams, as parallel compressors write. */
const BZIP2 = Buffer.concat([
  Buffer.from(
    'QlpoOTFBWSZTWWxrF/gAAArZgAAQAAVuACYlngAgADFMmJkGRhE0GmTTTT1EKRpI22sKzm5HMhLkOdyPWT4u5IpwoSDY1i/w',
    'base64',
  ),
  Buffer.from('QlpoOTFBWSZTWRdA/RoAAARZAAAQAAV9ABAAoAAiAGIIBppoLIaSApTdK8XckU4UJAXQP0aA', 'base64'),
]);

describe('a table as people save it', () => {
  test.each(
    Object.entries({
      tabs: CLEAN.replaceAll(',', '\t'),
      bars: CLEAN.replaceAll(',', '|'),
      'semicolons and decimal commas': CLEAN.replaceAll(',', ';').replaceAll('.', ','),
      'quoted decimal commas': CLEAN.replace(/(\d+)\.(\d)/g, '"$1,$2"'),
      'quotes and spaces': CLEAN.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', '),
      'Windows line ends and a byte-order mark': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'titles above and empty rows below': `sep=,\nMy photos, 2011\n\n${CLEAN},,,\n  \n`,
      'a title that names the coordinates': `Photos with latitude, longitude, and time\n${CLEAN}`,
      'other names, longitude first': lines(
        'Longitude (°),Photo ID,Latitude (°),Owner',
        '10.5,1,43.5,ann',
        '10.6,2,43.6,bob',
      ),
      'one column for the point': lines('id,user,WKT', '1,ann,POINT (10.5 43.5)', '2,bob,POINT (10.6 43.6)'),
      gzip: gzipSync(CLEAN),
      bzip2: BZIP2,
    }),
  )('with %s', async (_, content) => {
    expect(await read(content)).toMatchObject({ photos: EXPECTED, rejected: [] });
  });

  test('in another encoding, once that is named', async () => {
    for (const [encoding, bytes] of [
      ['windows-1252', Buffer.from(CLEAN.replace('ann', 'zoë'), 'latin1')],
      ['utf-16le', Buffer.from(`\uFEFF${CLEAN.replace('ann', 'zoë')}`, 'utf16le')],
    ] as const) {
      await expect(read(bytes)).rejects.toMatchObject(refusal('NOT_TEXT', /--encoding/));
      expect((await read(bytes, { encoding })).photos[0].userId).toBe('zoë');
    }
  });

  test.each([gzipSync(CLEAN), BZIP2])('an archive that is cut short is refused', async (bytes) => {
    await expect(read(bytes.subarray(0, -12))).rejects.toMatchObject(refusal('DAMAGED_FILE', /again/));
  });

  test('any title comes back as a CSV writer wrote it', async () => {
    const title = fc
      .string({ unit: fc.constantFrom('a', 'é', ',', ';', '"', '\n', ' ', '\t') })
      .map((text) => text.trim());
    const property = fc.asyncProperty(
      fc.array(title, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      async (titles, delimiter) => {
        const data = titles.map((text, row) => [row, text, 'ann', 43.5, 10.5]);
        const { photos } = await read(
          Papa.unparse({ fields: ['id', 'title', 'user', 'lat', 'lon'], data }, { delimiter }),
        );
        expect(photos.map((photo) => photo.title)).toEqual(titles);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('lines are the same wherever the chunks end', async () => {
    const property = fc.asyncProperty(
      fc.array(fc.string({ unit: fc.constantFrom('a', '\r', '\n') })),
      async (chunks) => {
        const found = [];
        for await (const { texts } of splitLines(ReadableStream.from([...chunks, 'z']), ''))
          found.push(...texts);
        expect(found).toEqual(`${chunks.join('')}z`.split(/\r\n|\r|\n/));
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

describe('a bad row', () => {
  test('costs only itself, and knows its line', async () => {
    const { photos, rejected } = await read(
      lines(
        'id,title,user,lat,lon',
        '1,"two',
        'lines",ann,43.5,10.5',
        '2,,ann,43,5,10,5',
        '3,,ann,,',
        '4,,ann,about 43,10.5',
        '5.27E+10,,ann,43.5,10.5',
        '6,"open, never closed,ann,43.5,10.5',
        '7,,ann,43.5,10.5',
        '8,"Torre" at night,ann,43.5,10.5',
      ),
    );
    expect(photos.map(({ line, title }) => [line, title])).toEqual([
      [2, 'two\nlines'],
      [9, ''],
      [10, '"Torre" at night'],
    ]);
    expect(rejected).toEqual([
      [4, 'MALFORMED_RECORD'],
      [5, 'NO_LOCATION'],
      [6, 'LOCATION_UNREADABLE'],
      [7, 'ID_ROUNDED'],
      [8, 'MALFORMED_RECORD'],
    ]);
  });

  test('loses only a bad optional field', async () => {
    const { photos } = await column('views\tuploaded', ['many\tsoon', 'n/a\t', '0\t1302531613']);
    expect(photos).toMatchObject([
      { viewCount: undefined, droppedFields: ['UPLOAD_TIME_UNREADABLE', 'COUNT_UNREADABLE'] },
      { viewCount: undefined, droppedFields: [] },
      { viewCount: 0, uploadTime: new Date('2011-04-11T14:20:13Z') },
    ]);
  });

  test('is a video, private, or without a GPS fix', async () => {
    const { photos, rejected } = await column('media\tispublic\tGPSStatus\tfilename', [
      'photo\t1\tA\ta.jpg',
      'video\t1\t\t',
      'photo\t0\t\t',
      'photo\t1\tMeasurement Void\t',
      '\t\t\tb.MOV',
    ]);
    expect(photos).toHaveLength(1);
    expect(rejected).toEqual([
      [3, 'VIDEO'],
      [4, 'PRIVATE'],
      [5, 'NO_LOCATION'],
      [6, 'VIDEO'],
    ]);
  });
});

describe('what other programs leave in a table', () => {
  test('joined files must agree in their columns', async () => {
    expect((await read(CLEAN + CLEAN)).photos).toMatchObject([...EXPECTED, ...EXPECTED]);
    await expect(read(CLEAN + lines('id,user,lon,lat', '3,cy,10.7,43.7'))).rejects.toMatchObject(
      refusal('SECOND_HEADER', /line 4/),
    );
  });

  test.each(['NULL', '\\N', 'NaN', 'NA'])('%s is no id, photographer or title', async (word) => {
    const rows = [`${word},Nan,43.5,10.5,${word}`, `${word},Nan,43.6,10.5,`, `3,${word},43.5,10.5,`];
    const { photos } = await read(lines('id,user,lat,lon,title', ...rows));
    expect(new Set(photos.map(({ photoId }) => photoId)).size).toBe(3);
    expect(photos).toMatchObject([{ userId: 'Nan', title: '' }, { userId: 'Nan' }, { userId: '' }]);
  });

  test('rounded ids and photographers are rejected, and hexadecimal ones are not', async () => {
    const ids = ['5.27290368E10,ann', '5.2729e+010,ann', '1,1.2E+11', '5e10,1e100'];
    const { photos, rejected } = await read(lines('id,user,lat,lon', ...ids.map((id) => `${id},43.5,10.5`)));
    expect(rejected).toEqual([2, 3, 4].map((line) => [line, 'ID_ROUNDED']));
    expect(photos).toMatchObject([{ photoId: '5e10', userId: '1e100' }]);
  });

  test.each([
    ['is_public', '0.0', '1.0', 'PRIVATE'],
    ['is_public', 'FALSCH', 'WAHR', 'PRIVATE'],
    ['visibility.ispublic', '0', '1', 'PRIVATE'],
    ['private', '1.0', '0.0', 'PRIVATE'],
    ['type', 'video', 'image', 'VIDEO'],
  ])('%s of %s is skipped', async (name, skipped, kept, reason) => {
    expect((await column(name, [skipped, kept])).rejected).toEqual([[2, reason]]);
  });

  test.each([
    ['Taken (UTC)', '2012-01-02 10:00:00', '2012-01-02 10:00:00+00:00'],
    ['taken_utc', '2012-01-02T10:00:00+01:00', '2012-01-02T10:00:00+01:00'],
    ['date\ttime_gmt', '2012-01-02\t10:00', '2012-01-02T10:00:00+00:00'],
    ['taken\ttaken_utc', '2012-01-02T11:00:00\t2012-01-02T10:00:00', '2012-01-02T11:00:00'],
    ['taken', 'Mon Jan 02 10:00:00 +0000 2012', '2012-01-02T10:00:00+00:00'],
    ['taken', 'Mon Jan  2 10:00:00 2012', '2012-01-02T10:00:00'],
    ['taken', '201201021000', '2012-01-02T10:00:00'],
    ['dates.taken\tdates.takenunknown', '2012-01-02T10:00:00\t1', ''],
  ])('%j of %j', async (name, value, takenTime) => {
    expect((await column(name, [value])).photos).toMatchObject([{ takenTime }]);
  });

  test('a hemisphere in the header applies once', async () => {
    const { photos } = await read(lines('user,Lat (S),Longitude (°W)', 'ann,43.5,10.5', 'ann,-43.5,-10.5'));
    const location = { latitude: -43.5, longitude: -10.5 };
    expect(photos).toMatchObject([{ location }, { location }]);
  });

  test('quotes hold a tag of several words together', async () => {
    expect((await column('tags', ['pisa "old town" dome'])).photos[0].tags).toEqual([
      'pisa',
      'old town',
      'dome',
    ]);
  });
});
