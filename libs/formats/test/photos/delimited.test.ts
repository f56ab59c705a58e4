import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { splitLines } from '../../src/photos/text/lines.ts';
import { lines, read, refusal } from './support.ts';

const CLEAN = lines('id,user,lat,lon', '1,ann,43.5,10.5', '2,bob,43.6,10.6');
/** The same text in two bzip2 streams, as parallel compressors write. */
const BZIP2 = Buffer.concat([
  Buffer.from(
    'QlpoOTFBWSZTWWxrF/gAAArZgAAQAAVuACYlngAgADFMmJkGRhE0GmTTTT1EKRpI22sKzm5HMhLkOdyPWT4u5IpwoSDY1i/w',
    'base64',
  ),
  Buffer.from('QlpoOTFBWSZTWRdA/RoAAARZAAAQAAV9ABAAoAAiAGIIBppoLIaSApTdK8XckU4UJAXQP0aA', 'base64'),
]);
const EXPECTED = [
  { photoId: '1', userId: 'ann', location: { latitude: 43.5, longitude: 10.5 } },
  { photoId: '2', userId: 'bob', location: { latitude: 43.6, longitude: 10.6 } },
];

/** A table with one more column, and a row for each of its values. */
async function column(name: string, values: string[], options = {}) {
  const rows = values.map((value, row) => [row, 'ann', 43.5, 10.5, ...value.split('\t')].join('\t'));
  return read(lines(`id\tuser\tlat\tlon\t${name}`, ...rows), options);
}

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

describe('columns', () => {
  const twoUsers = (other: string) =>
    lines(`id,userid,${other},lat,lon`, '1,a,ann,43.5,10.5', '2,b,ann,43.5,10.5');

  test.each(['owner', 'username'])(
    'a userid that is unique on every row, beside %s, is asked about',
    async (other) => {
      await expect(read(twoUsers(other))).rejects.toMatchObject(
        refusal('AMBIGUOUS_COLUMN', new RegExp(`--column user=userid or --column user=${other}`)),
      );
      for (const user of [other, '3'])
        expect((await read(twoUsers(other), { columns: { user } })).photos[1].userId).toBe('ann');
    },
  );

  test('the mapping is reported', async () => {
    const notes: string[] = [];
    await read(lines('id,photo_id,owner,x,y', '1,007,ann,10.5,43.5'), {
      onNote: (_, note) => notes.push(note),
    });
    expect(notes).toEqual(['id=photo_id, user=owner, latitude=y, longitude=x']);
  });

  test('a missing one is named, with the remedy', async () => {
    const odd = CLEAN.replace('lat', 'breite');
    await expect(read(odd)).rejects.toMatchObject(
      refusal('MISSING_COLUMN', /--column latitude=NAME.*"breite"/),
    );
    await expect(read(odd, { columns: { latitude: 'nord' } })).rejects.toMatchObject(
      refusal('MISSING_COLUMN', /no column "nord"/),
    );
    expect((await read(odd, { columns: { latitude: 'Breite' } })).photos).toMatchObject(EXPECTED);
    await expect(read(CLEAN.replace('user', 'wer'))).rejects.toMatchObject(refusal('NO_USER', /--user ID/));
  });

  test('--user never replaces a photographer', async () => {
    const { photos } = await read(CLEAN.replace('bob', ''), { user: 'me' });
    expect(photos.map(({ userId }) => userId)).toEqual(['ann', 'me']);
  });

  test('ids stay text', async () => {
    const { photos } = await read(lines('id,user,lat,lon', '007,0012,1,2', '52729036809123456789,1e5,1,2'));
    expect(photos).toMatchObject([
      { photoId: '007', userId: '0012' },
      { photoId: '52729036809123456789', userId: '1e5' },
    ]);
  });

  test('rows without ids keep theirs when sorted or counted anew', async () => {
    const idsOf = async (...rows: string[]) =>
      (await read(lines('user,lat,lon,taken,views', ...rows))).photos.map(({ photoId }) => photoId);
    const [first, second] = await idsOf('ann,1,2,2011-04-11 10:20:13,5', 'ann,1,2,2011-04-11 10:20:14,5');
    expect(first).not.toBe(second);
    expect(await idsOf('ann,1.0,2,2011-04-11T10:20:14,9', 'ann,1,2,2011:04:11 10:20:13,9')).toEqual([
      second,
      first,
    ]);
  });

  test("Flickr's accuracy marks coarse locations, and one in metres does not", async () => {
    const coarse = async (...values: string[]) =>
      (await column('accuracy', values)).photos.map((photo) => photo.coarseLocation);
    expect(await coarse('16', '12', '11', '3', '0', '')).toEqual([false, false, true, true, false, false]);
    expect(await coarse('5', '65')).toEqual([false, false]);
    expect(await coarse('5', '10', '12')).toEqual([false, false, false]);
    const { photos } = await read(lines('id,owner,lat,lon,accuracy', '1,12@N00,43.5,10.5,5'));
    expect(photos[0].coarseLocation).toBe(true);
  });

  test('exiftool gives hemispheres, offsets and a second date in columns of their own', async () => {
    const { photos } = await read(
      lines(
        'SourceFile,Artist,CreateDate,DateTimeOriginal,FileModifyDate,OffsetTimeOriginal,GPSLatitude,GPSLatitudeRef,GPSLongitude,GPSLongitudeRef',
        `a/1.jpg,Ann,2011:01:01 01:01:01,2011:04:11 10:20:13,2020:01:02 10:02:53+00:00,-03:00,"22 deg 57' 0.00"" S",South,"43 deg 12' 36.00""",West`,
        'b/1.jpg,,2011:04:12 09:00:01,,2020:01:02 10:02:53+00:00,,-22.95,S,43.21,W',
        'b/2.jpg,,,,2020:01:02 10:02:53+00:00,,22.95,S,43.21,W',
      ),
      { user: 'me' },
    );
    const location = { latitude: -22.95, longitude: -43.21 };
    expect(photos).toMatchObject([
      {
        userId: 'me',
        location,
        takenTime: '2011-04-11T10:20:13-03:00',
        imagePath: expect.stringMatching(/.\/a\/1.jpg$/),
      },
      { location, takenTime: '2011-04-12T09:00:01' },
      { location, takenTime: '' },
    ]);
    expect(new Set(photos.map(({ photoId }) => photoId)).size).toBe(3);
  });
});

describe('dates', () => {
  const taken = async (name: string, values: string[], options = {}) =>
    (await column(name, values, options)).photos.map((photo) => photo.takenTime);

  test('03/04/2012 is decided by the other rows, or asked about', async () => {
    expect(await taken('date', ['03/04/2012', '13/04/2012'])).toEqual(['2012-04-03', '2012-04-13']);
    expect(await taken('date', ['03/04/2012', '04/13/2012'])).toEqual(['2012-03-04', '2012-04-13']);
    expect(await taken('date', ['03/04/2012'], { dateOrder: 'mdy' })).toEqual(['2012-03-04']);
    for (const values of [['03/04/2012'], ['03/04/2012', '13/04/2012', '04/13/2012']])
      await expect(taken('date', values)).rejects.toMatchObject(
        refusal('AMBIGUOUS_DATE', /"03\/04\/2012".*--date-order/),
      );
  });

  test.each(['date\ttime', 'date_taken\ttime_taken', 'date\ttime_taken'])(
    'come with their times from %j',
    async (names) => {
      expect(
        await taken(names, [
          '2013-01-10\t18:24:08',
          '2013-01-10 00:00:00\t6:24 PM',
          '2013-01-10\t0.75',
          '2013-01-10\t',
          '\t18:24:08',
        ]),
      ).toEqual(['2013-01-10T18:24:08', '2013-01-10T18:24:00', '2013-01-10T18:00:00', '2013-01-10', '']);
    },
  );

  test('are unknown when Flickr says so, and never the upload time', async () => {
    const values = ['2011-04-11 10:20:13\t1\t0\t', '2011-04-01 00:00:00\t0\t4\t', '\t0\t0\t1302531613'];
    expect(await taken('datetaken\tdatetakenunknown\tdatetakengranularity\tdateupload', values)).toEqual([
      '',
      '',
      '',
    ]);
  });
});

test.each([
  [
    ['pisa,leaning tower', 'old town'],
    [['pisa', 'leaning tower'], ['old town']],
  ],
  [
    ['pisa; leaning tower', 'duomo'],
    [['pisa', 'leaning tower'], ['duomo']],
  ],
  [
    ['pisa leaningtower', '#duomo #pisa'],
    [
      ['pisa', 'leaningtower'],
      ['duomo', 'pisa'],
    ],
  ],
  [
    ['leaning+tower,citt%C3%A0', 'a%2Cb,100%2525'],
    [
      ['leaning tower', 'città'],
      ['a,b', '100%25'],
    ],
  ],
  [
    ['c++,100%', 'black+white,old town'],
    [
      ['c++', '100%'],
      ['black+white', 'old town'],
    ],
  ],
  [
    ["['pisa', 'old town']", '[]'],
    [['pisa', 'old town'], []],
  ],
])('the tags %j are %j', async (cells, tags) => {
  expect((await column('tags', cells)).photos.map((photo) => photo.tags)).toEqual(tags);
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
