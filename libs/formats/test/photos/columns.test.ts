import { describe, expect, test } from 'vitest';
import { CLEAN, column, EXPECTED, lines, read, refusal } from './support.ts';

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
    expect(notes).toEqual(['id=photo_id, user=owner, latitude=y, longitude=x', 'not read: "id"']);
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
