import { basename, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import { bytesOf, STANDARD_INPUT } from '../input.ts';
import { usableLocation } from '../location.ts';
import { CrsConverter } from './crs-converter.ts';
import { DeletedCopies } from './files/deleted-copies.ts';
import { isDataName, isImageName, isVideoName, isXmpName } from './files/kinds.ts';
import { type ListedFile, listFiles } from './files/list-files.ts';
import { matchSidecars } from './files/sidecars.ts';
import { ImageFiles } from './images/image-files.ts';
import { readFile } from './read-file.ts';
import type { AutotagRecord, PhotoRecord, PhotoSource, ReadOptions } from './record.ts';

/** In a folder, a file with one of these faults is counted and passed over: exports hold many other files. */
const FAULTS_OF_OTHER_FILES = [
  'MISSING_COLUMN',
  'UNKNOWN_FORMAT',
  'EMPTY_FILE',
  'NOT_TEXT',
  'DAMAGED_FILE',
  'FILE_TOO_LARGE',
  'RECORD_TOO_LONG',
];

/** Files, folders and "-" for standard input, in any of the formats. Fails at once when a path is missing. */
export function readPaths(paths: string[], options: ReadOptions = {}): PhotoSource {
  const reader = new FileReader(listFiles(paths), new ImageFiles(paths, options), options);
  return { photos: reader.photos(), autotags: reader.autotags(), shareRead: () => reader.shareRead() };
}

/** A row stands in for the file that it names, unless it lacks the location that the file's EXIF may have. */
function replacesImage(record: PhotoRecord): boolean {
  const location = record.rejection ?? usableLocation(record.location);
  return record.imagePath !== undefined && !(typeof location === 'string' && location.includes('LOCATION'));
}

function isOneRecord(records: PhotoRecord[]): boolean {
  return (
    records.length === 1 &&
    ![...FAULTS_OF_OTHER_FILES, 'MALFORMED_RECORD'].includes(records[0].rejection ?? '')
  );
}

function rejected({ path }: ListedFile, rejection: string): PhotoRecord {
  return { file: path, length: 0, rejection };
}

class FileReader {
  readonly #autotags: AsyncIterable<AutotagRecord[]>[] = [];
  readonly #totalBytes: number;
  readonly #converter = new CrsConverter();
  readonly #deleted = new DeletedCopies();
  #readBytes = 0;

  constructor(
    private readonly files: ListedFile[],
    private readonly images: ImageFiles,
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
      .map((file) => rejected(file, 'LINK_OUTSIDE_FOLDER'));
    const files = this.files.filter(({ isOutsideLink }) => !isOutsideLink);
    const described = matchSidecars(files.map(({ path }) => path));
    const isMedia = ({ path }: ListedFile): boolean => isImageName(path) || isVideoName(path);
    const media = files.filter(isMedia);
    const undescribed = new Set(media.map(({ path }) => resolve(path)));

    for (const file of files.filter((listed) => !isMedia(listed) && !isXmpName(listed.path))) {
      const paths = described.get(file.path);
      // A deleted table says nothing of the photos that it lists.
      const chunks = file.mark && !paths ? [[rejected(file, file.mark)]] : this.#read(file);
      for await (const records of chunks) {
        if (paths && isOneRecord(records)) {
          // A sidecar describes one photo, and stands in for its images.
          const copies = await this.images.copiesAmong(paths);
          for (const path of copies) undescribed.delete(resolve(path));
          yield* this.#wholeFile(await this.images.describedBy(records[0], copies), file);
          continue;
        }
        if (undescribed.size > 0)
          for (const { imagePath } of records.filter(replacesImage)) undescribed.delete(imagePath!);
        yield await this.#converter.toWgs84(records);
      }
    }
    for (const file of media) {
      this.#readBytes += file.size ?? 0;
      if (!undescribed.has(resolve(file.path))) continue;
      if (isImageName(file.path)) this.options.onNote?.(file.path, 'EXIF and XMP');
      yield* this.#wholeFile(
        isImageName(file.path) ? await this.images.read(file.path) : rejected(file, 'VIDEO'),
        file,
      );
      // Files are read synchronously, which is quicker; this lets replies and Ctrl-C through.
      await setImmediate();
    }
    yield this.#deleted.records();
    const isUnused = this.images.lacksImage(media.map(({ path }) => path));
    yield files
      .filter(({ path }) => isXmpName(path) && isUnused(path))
      .map((file) => rejected(file, 'SIDECAR_WITHOUT_IMAGE'));
  }

  async *autotags(): AsyncGenerator<AutotagRecord[]> {
    for (const records of this.#autotags) yield* records;
  }

  /** The record of an image or of its sidecar, unless that has to wait for the end. */
  async *#wholeFile(record: PhotoRecord, { mark }: ListedFile): AsyncGenerator<PhotoRecord[]> {
    await this.#converter.toWgs84([record]);
    yield this.#deleted.filter(record, mark);
  }

  async *#read(file: ListedFile): AsyncGenerator<PhotoRecord[]> {
    const { path, size = 0, isFound } = file;
    const name = path === STANDARD_INPUT ? 'standard input' : path;
    if (isFound && !isDataName(basename(path))) {
      this.#readBytes += size;
      yield [rejected(file, 'UNKNOWN_FORMAT')];
      return;
    }
    const bytes = this.#bytesOf(path);
    const startBytes = this.#readBytes;
    let hasRecords = false;
    try {
      const source = await readFile(
        bytes,
        name,
        this.options,
        (share) => (this.#readBytes = startBytes + share * size),
      );
      if ('autotags' in source) return void this.#autotags.push(source.autotags);
      for await (const records of source.photos) {
        hasRecords ||= records.length > 0;
        yield records;
      }
    } catch (error) {
      if (
        !isFound ||
        hasRecords ||
        !(error instanceof ForageError) ||
        !FAULTS_OF_OTHER_FILES.includes(error.reason)
      ) {
        await bytes.return(undefined);
        throw error;
      }
      yield [rejected(file, error.reason)];
    }
    await bytes.return(undefined);
  }

  async *#bytesOf(path: string): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytesOf(path)) {
      this.#readBytes += chunk.length;
      yield chunk;
    }
  }
}
