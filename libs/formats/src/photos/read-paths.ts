import { basename, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import { bytesOf, STANDARD_INPUT } from '../input.ts';
import { usableLocation } from '../location.ts';
import { isDataName, isImageName, isVideoName } from './files/kinds.ts';
import { type ListedFile, listFiles } from './files/list-files.ts';
import { matchSidecars } from './files/sidecars.ts';
import { readFile } from './read-file.ts';
import type { AutotagRecord, PhotoRecord, PhotoSource, ReadOptions } from './record.ts';
import { readImage } from './sources/exif.ts';

/** In a folder, a file with one of these faults is counted and passed over: exports hold many other files. */
const FAULTS_OF_OTHER_FILES = [
  'MISSING_COLUMN',
  'UNKNOWN_FORMAT',
  'EMPTY_FILE',
  'NOT_TEXT',
  'DAMAGED_FILE',
  'RECORD_TOO_LONG',
];

/** Files, folders and "-" for standard input, in any of the formats. Fails at once when a path is missing. */
export function readPaths(paths: string[], options: ReadOptions = {}): PhotoSource {
  const reader = new FileReader(listFiles(paths), options);
  return { photos: reader.photos(), autotags: reader.autotags(), shareRead: () => reader.shareRead() };
}

/** A row stands in for the file that it names, unless it lacks the location that the file's EXIF may have. */
function replacesImage(record: PhotoRecord): boolean {
  const location = record.rejection ?? usableLocation(record.location);
  return record.imagePath !== undefined && !(typeof location === 'string' && location.includes('LOCATION'));
}

class FileReader {
  readonly #autotags: AsyncIterable<AutotagRecord[]>[] = [];
  readonly #totalBytes: number;
  #readBytes = 0;

  constructor(
    private readonly files: ListedFile[],
    private readonly options: ReadOptions,
  ) {
    this.#totalBytes = files.reduce((sum, { size = NaN }) => sum + size, 0);
  }

  shareRead(): number | undefined {
    return this.#totalBytes > 0 ? this.#readBytes / this.#totalBytes : undefined;
  }

  async *photos(): AsyncGenerator<PhotoRecord[]> {
    yield this.files
      .filter(({ isOutsideLink }) => isOutsideLink)
      .map(({ path }) => ({ file: path, length: 0, rejection: 'LINK_OUTSIDE_FOLDER' }));
    const files = this.files.filter(({ isOutsideLink }) => !isOutsideLink);
    const described = matchSidecars(files.map(({ path }) => path));
    const isMedia = ({ path }: ListedFile): boolean => isImageName(path) || isVideoName(path);
    const media = files.filter(isMedia);
    const undescribed = new Set(media.map(({ path }) => resolve(path)));
    for (const file of files.filter((listed) => !isMedia(listed))) {
      const images = described.get(file.path);
      for await (const records of this.#read(file)) {
        // A sidecar describes one photo, and stands in for its images.
        const isSidecar =
          images &&
          records.length === 1 &&
          !FAULTS_OF_OTHER_FILES.includes(records[0].rejection ?? '') &&
          records[0].rejection !== 'MALFORMED_RECORD';
        if (isSidecar) for (const image of images) undescribed.delete(resolve(image));
        if (undescribed.size > 0)
          for (const { imagePath } of records.filter(replacesImage)) undescribed.delete(imagePath!);
        yield isSidecar ? [this.#withImage(records[0], images)] : records;
      }
    }
    for (const { path, size = 0 } of media) {
      this.#readBytes += size;
      if (!undescribed.has(resolve(path))) continue;
      if (isImageName(path)) this.options.onNote?.(path, 'EXIF');
      yield [
        isImageName(path) ? readImage(path, this.options) : { file: path, length: 0, rejection: 'VIDEO' },
      ];
      // Files are read synchronously, which is quicker; this lets replies and Ctrl-C through.
      await setImmediate();
    }
  }

  async *autotags(): AsyncGenerator<AutotagRecord[]> {
    for (const records of this.#autotags) yield* records;
  }

  #withImage(record: PhotoRecord, paths: string[]): PhotoRecord {
    const imagePath = paths.find(isImageName);
    if (record.rejection !== undefined) return record;
    if (!imagePath) return { ...record, rejection: 'VIDEO' };
    if (record.location) return Object.assign(record, { imagePath });
    const image = readImage(imagePath, this.options);
    return Object.assign(record, {
      imagePath,
      location: image.rejection === undefined ? image.location : undefined,
    });
  }

  async *#read(file: ListedFile): AsyncGenerator<PhotoRecord[]> {
    const { path, size = 0, isFound } = file;
    const name = path === STANDARD_INPUT ? 'standard input' : path;
    if (isFound && !isDataName(basename(path))) {
      this.#readBytes += size;
      yield [{ file: path, length: 0, rejection: 'UNKNOWN_FORMAT' }];
      return;
    }
    const bytes = this.#bytesOf(file);
    let hasRecords = false;
    try {
      const source = await readFile(bytes, name, this.options);
      if ('autotags' in source) return void this.#autotags.push(source.autotags);
      for await (const records of source.photos) {
        hasRecords ||= records.length > 0;
        yield records;
      }
    } catch (error) {
      await bytes.return(undefined);
      if (
        !isFound ||
        hasRecords ||
        !(error instanceof ForageError) ||
        !FAULTS_OF_OTHER_FILES.includes(error.reason)
      )
        throw error;
      yield [{ file: path, length: 0, rejection: error.reason }];
    }
  }

  async *#bytesOf({ path }: ListedFile): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytesOf(path)) {
      this.#readBytes += chunk.length;
      yield chunk;
    }
  }
}
