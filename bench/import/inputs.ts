// Simulated photos in every layout that `forage import` reads.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { createWriteStream, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Photo } from '@forage/api';
import { Random } from '@forage/random';
import { CENTRAL_PARK_SIZED_SITE, csvChunks, simulateSite } from '@forage/simulator';
import { parquetWriteFile } from 'hyparquet-writer';
import { jpeg } from '../../libs/formats/test/photos/images.ts';

/** One line of a dump in this many lies inside the site. */
export const DUMP_LINES_PER_PHOTO = 200;
const FIRST_ID = 3_000_000_000;
const CHUNK_LENGTH = 1 << 20;

export const BOUNDS = simulateSite({ ...CENTRAL_PARK_SIZED_SITE, photoCount: 0 }).bounds;

export interface Input {
  name: string;
  /** The records at scale 1. */
  count: number;
  /** Only one in DUMP_LINES_PER_PHOTO is stored. */
  isDump?: boolean;
  /** The readers in peer.py that do the same work. */
  peers?: string[];
  /** Is imported first, and not timed. */
  after?: Input;
  write(path: string, count: number): Promise<void> | void;
}

function photos(photoCount: number): Iterable<Photo> {
  return simulateSite({ ...CENTRAL_PARK_SIZED_SITE, photoCount }).photos();
}

/** Ids in no order, which is the hardest case for an index. */
function* withHashedIds(ordered: Iterable<Photo>): Generator<Photo> {
  for (const photo of ordered) yield { ...photo, photoId: hash('sha256', photo.photoId).slice(0, 16) };
}

function* chunks<Item>(
  items: Iterable<Item>,
  textOf: (item: Item, index: number) => string,
  [start, between, end] = ['', '\n', '\n'],
): Generator<string> {
  let chunk = start;
  let index = 0;
  for (const item of items) {
    chunk += (index > 0 ? between : '') + textOf(item, index++);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk + end;
}

const fields = ({ photoId, userId, takenTime, viewCount, tags }: Photo): object => ({
  id: photoId,
  owner: userId,
  datetaken: takenTime,
  views: viewCount,
  tags,
});
const flat = (photo: Photo): string => JSON.stringify({ ...fields(photo), ...photo.location });
const feature = (photo: Photo): string =>
  JSON.stringify({
    type: 'Feature',
    properties: fields(photo),
    geometry: { type: 'Point', coordinates: [photo.location!.longitude, photo.location!.latitude] },
  });

/** The columns of the CSV input. */
const PARQUET_COLUMNS: Record<string, (photo: Photo) => unknown> = {
  photo_id: ({ photoId }) => photoId,
  user_id: ({ userId }) => userId,
  latitude: ({ location }) => location!.latitude,
  longitude: ({ location }) => location!.longitude,
  taken_time: ({ takenTime }) => takenTime,
  views: ({ viewCount }) => viewCount,
  likes: ({ likeCount }) => likeCount,
  tags: ({ tags }) => tags.join(' '),
};

function exiftoolRow({ photoId, location, takenTime }: Photo): string {
  const spelled = (degrees: number, [positive, negative]: string): string => {
    const seconds = Math.abs(degrees) * 3600;
    return `"${Math.floor(seconds / 3600)} deg ${Math.floor(seconds / 60) % 60}' ${(seconds % 60).toFixed(2)}"" ${degrees < 0 ? negative : positive}"`;
  };
  const taken = takenTime.replaceAll('-', ':').replace('T', ' ');
  return [
    `trip/${photoId}.jpg`,
    taken,
    spelled(location!.latitude, 'NS'),
    spelled(location!.longitude, 'EW'),
  ].join();
}

/** As in YFCC100M, half of the lines have no location, and a line has about 450 characters. */
function* dumpLines(count: number): Generator<string> {
  const random = new Random(1);
  const inside = photos(Math.ceil(count / DUMP_LINES_PER_PHOTO))[Symbol.iterator]();
  const token = (): string => Math.floor(random.next() * 2 ** 40).toString(16);
  for (let line = 0; line < count; line++) {
    const elsewhere =
      line % 2 === 0
        ? undefined
        : { longitude: 20 + 100 * random.next(), latitude: 120 * random.next() - 60 };
    const place = line % DUMP_LINES_PER_PHOTO === 0 ? (inside.next().value as Photo).location : elsewhere;
    const [id, user, secret] = [FIRST_ID + line, `${10_000_000 + (line >> 6)}@N00`, token()];
    yield [
      line,
      id,
      token() + token() + token(),
      user,
      'A+walker',
      '2011-04-11 10:20:13.0',
      1302531614,
      'Canon+EOS+450D',
      `IMG_${line % 10_000}`,
      'An+evening+in+the+old+town%2C+seen+from+the+bridge',
      'travel,old+town,citt%C3%A0,evening',
      '',
      place?.longitude.toFixed(6),
      place?.latitude.toFixed(6),
      16,
      `http://www.example.org/photos/${user}/${id}/`,
      `http://farm6.example.org/5263/${id}_${secret}.jpg`,
      'Attribution-NonCommercial-ShareAlike License',
      'http://creativecommons.org/licenses/by-nc-sa/2.0/',
      5263,
      6,
      secret,
      token(),
      'jpg',
      0,
    ].join('\t');
  }
}

function writeFolder(
  folder: string,
  count: number,
  fileOf: (photo: Photo, index: number) => [string, string | Uint8Array],
): void {
  mkdirSync(folder);
  [...photos(count)].forEach((photo, index) => {
    const [name, content] = fileOf(photo, index);
    writeFileSync(join(folder, name), content);
  });
}

const dump: Input = {
  name: 'yfcc',
  count: 1_000_000,
  isDump: true,
  peers: ['duckdb-yfcc', 'python-yfcc'],
  write: (path, count) => writeFile(path, chunks(dumpLines(count), String)),
};

export const INPUTS: Input[] = [
  {
    name: 'csv',
    count: 300_000,
    peers: ['duckdb-csv', 'python-csv'],
    write: (path, count) => writeFile(path, csvChunks(photos(count))),
  },
  {
    name: 'csv-unordered',
    count: 300_000,
    peers: ['duckdb-csv', 'python-csv'],
    write: (path, count) => writeFile(path, csvChunks(withHashedIds(photos(count)))),
  },
  {
    name: 'parquet',
    count: 300_000,
    peers: ['duckdb-parquet'],
    write(path, count) {
      const all = [...photos(count)];
      const columnData = Object.entries(PARQUET_COLUMNS).map(([name, valueOf]) => ({
        name,
        data: all.map(valueOf),
      }));
      parquetWriteFile({ filename: path, columnData });
    },
  },
  {
    name: 'exiftool',
    count: 200_000,
    write: (path, count) =>
      writeFile(
        path,
        chunks(photos(count), exiftoolRow, [
          'SourceFile,DateTimeOriginal,GPSLatitude,GPSLongitude\n',
          '\n',
          '\n',
        ]),
      ),
  },
  {
    name: 'json-lines',
    count: 200_000,
    peers: ['duckdb-json'],
    write: (path, count) => writeFile(path, chunks(photos(count), flat)),
  },
  {
    name: 'flickr-api',
    count: 200_000,
    write: (path, count) =>
      writeFile(path, chunks(photos(count), flat, ['{"photos":{"photo":[', ',', ']}}'])),
  },
  {
    name: 'geojson',
    count: 200_000,
    write: (path, count) => writeFile(path, chunks(photos(count), feature, ['{"features":[', ',', ']}'])),
  },
  {
    name: 'forage-export',
    count: 200_000,
    write: (path, count) =>
      writeFile(
        path,
        chunks(photos(count), (photo) => JSON.stringify(photo)),
      ),
  },
  dump,
  {
    ...dump,
    name: 'yfcc-gzip',
    peers: ['python-yfcc-gzip'],
    write: (path, count) =>
      pipeline(chunks(dumpLines(count), String), createGzip({ level: 1 }), createWriteStream(path)),
  },
  {
    ...dump,
    name: 'yfcc-bzip2',
    count: 200_000,
    peers: ['python-yfcc-bzip2'],
    async write(path, count) {
      await dump.write(path, count);
      execFileSync('bzip2', [path]);
      renameSync(`${path}.bz2`, path);
    },
  },
  {
    name: 'autotags',
    count: 1_000_000,
    isDump: true,
    after: dump,
    write: (path, count) =>
      writeFile(
        path,
        chunks(
          Array(count).keys(),
          (line) =>
            `${FIRST_ID + line}\tarchitecture:0.9120,building:0.7710,outdoor:0.9840,sky:0.5520,tower:0.8610`,
        ),
      ),
  },
  {
    name: 'flickr-export',
    count: 20_000,
    write: (path, count) =>
      writeFolder(path, count, ({ location, takenTime, tags }, index) => {
        const geo = [
          {
            latitude: Math.round(location!.latitude * 1e6),
            longitude: Math.round(location!.longitude * 1e6),
          },
        ];
        const id = `${FIRST_ID + index}`;
        return [
          `photo_${id}.json`,
          JSON.stringify(
            {
              id,
              date_taken: takenTime,
              date_imported: '2026-01-02 03:04:05',
              geo,
              tags: tags.map((tag) => ({ tag })),
            },
            null,
            1,
          ),
        ];
      }),
  },
  {
    name: 'takeout',
    count: 20_000,
    write: (path, count) =>
      writeFolder(path, count, ({ photoId, location }, index) => [
        `${photoId}.jpg.supplemental-metadata.json`,
        JSON.stringify(
          {
            title: `${photoId}.jpg`,
            photoTakenTime: { timestamp: `${1302510013 + index}` },
            geoData: location,
          },
          null,
          1,
        ),
      ]),
  },
  {
    name: 'exif',
    count: 20_000,
    peers: ['pillow-exif'],
    write: (path, count) =>
      writeFolder(path, count, ({ photoId, location }) => {
        const degrees = (value: number): [number, number][] => [
          [Math.round(Math.abs(value) * 1e6), 1e6],
          [0, 1],
          [0, 1],
        ];
        return [
          `${photoId}.jpg`,
          jpeg({
            latitude: degrees(location!.latitude),
            longitude: degrees(location!.longitude),
            longitudeRef: 'W',
          }),
        ];
      }),
  },
];
