import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { usableLocation } from '../../src/location.ts';
import { type PhotoSource, type ReadOptions, readPaths } from '../../src/photos/index.ts';

const root = mkdtempSync(join(tmpdir(), 'forage-formats-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

type Content = string | Uint8Array;

/** A new folder with these files. */
export function folderWith(files: Record<string, Content>) {
  const folder = mkdtempSync(join(root, 'folder-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileWith = (content: Content, name = 'input') => join(folderWith({ [name]: content }), name);

export async function collect(source: PhotoSource) {
  const photos = [];
  const rejected = [];
  const withdrawn = [];
  for await (const records of source.photos) {
    for (const record of records) {
      if (record.rejection && record.withdrawn) withdrawn.push(record.withdrawn.read().photo.photoId);
      const location = record.rejection ?? usableLocation(record.location);
      if (typeof location === 'string')
        rejected.push([record.line ?? record.file.split('/').at(-1), location]);
      else if (record.rejection === undefined) {
        const { photo, droppedFields } = record.read();
        photos.push({
          ...photo,
          location,
          droppedFields,
          source: record.source,
          line: record.line,
          imagePath: record.imagePath,
        });
      }
    }
  }
  return { photos, rejected, withdrawn };
}

export const read = (content: Content, options?: ReadOptions) =>
  collect(readPaths([fileWith(content)], options));
export const readFolder = (files: Record<string, Content>, options?: ReadOptions) =>
  collect(readPaths([folderWith(files)], options));
/** What the reader says of a file. */
export async function notesOn(content: Content, options?: ReadOptions) {
  const notes: string[] = [];
  await read(content, { ...options, onNote: (_, note) => notes.push(note) });
  return notes;
}
export const near = (latitude: number, longitude: number, digits = 5) => ({
  latitude: expect.closeTo(latitude, digits),
  longitude: expect.closeTo(longitude, digits),
});
export const lines = (...texts: string[]) => `${texts.join('\n')}\n`;
export const refusal = (reason: string, message: RegExp) => ({
  reason,
  message: expect.stringMatching(message),
});

/** A table with one more column, and a row for each of its values. */
export async function column(name: string, values: string[], options = {}) {
  const rows = values.map((value, row) => [row, 'ann', 43.5, 10.5, ...value.split('\t')].join('\t'));
  return read(lines(`id\tuser\tlat\tlon\t${name}`, ...rows), options);
}

export const CLEAN = lines('id,user,lat,lon', '1,ann,43.5,10.5', '2,bob,43.6,10.6');
export const EXPECTED = [
  { photoId: '1', userId: 'ann', location: { latitude: 43.5, longitude: 10.5 } },
  { photoId: '2', userId: 'bob', location: { latitude: 43.6, longitude: 10.6 } },
];
