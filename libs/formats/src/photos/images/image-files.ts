import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { STANDARD_INPUT } from '../../input.ts';
import { usableLocation } from '../../location.ts';
import { underFoldersOf } from '../files/given-folders.ts';
import { isImageName, isRawName } from '../files/kinds.ts';
import type { PhotoRecord, ReadOptions, ReadPhoto } from '../record.ts';

/** Reads images with the sidecars that describe them. The parsers are loaded with the first image. */
export class ImageFiles {
  readonly #isGiven: (file: string) => boolean;
  #reader: Promise<typeof import('./read-image.ts')> | undefined;

  /** @param paths The files and folders that are being imported. */
  constructor(
    paths: string[],
    private readonly options: ReadOptions,
  ) {
    this.#isGiven = underFoldersOf(paths.filter((path) => path !== STANDARD_INPUT));
  }

  async read(path: string, options = this.options): Promise<PhotoRecord> {
    const { readImage } = await (this.#reader ??= import('./read-image.ts'));
    const xmpPath = xmpPathsOf(path).find((candidate) => existsSync(candidate) && this.#isGiven(candidate));
    return readImage(path, xmpPath, options);
  }

  /** Tells whether an XMP file belongs to none of these images and videos. */
  lacksImage(media: string[]): (xmpPath: string) => boolean {
    const paths = new Set(media.flatMap(xmpPathsOf));
    return (xmpPath) => !paths.has(xmpPath);
  }

  /** Of files that a sidecar fits by name, the first and its copies. One taken at another time is another photo. */
  async copiesAmong(paths: string[]): Promise<string[]> {
    if (paths.filter(isImageName).length < 2) return paths;
    const times: string[] = [];
    for (const path of paths) {
      const record = isImageName(path) ? await this.#peek(path) : undefined;
      times.push(
        record?.rejection === undefined
          ? (record?.read().photo.takenTime.slice(0, 'YYYY-MM-DDThh:mm'.length) ?? '')
          : '',
      );
    }
    return paths.filter((_, index) => !times[index] || times[index] === times.find(Boolean));
  }

  /** A JSON sidecar's record with its image, and with what only the image knows. */
  async describedBy(record: PhotoRecord, paths: string[]): Promise<PhotoRecord> {
    const imagePath = paths.find((path) => isImageName(path) && !isRawName(path)) ?? paths.find(isImageName);
    if (record.rejection !== undefined) return record;
    if (!imagePath) return { ...record, rejection: 'VIDEO' };
    record.imagePath = imagePath;
    const image = await this.#peek(imagePath);
    if (image.rejection !== undefined) return record;
    const lacksPlace = usableLocation(record.location) === 'NO_LOCATION';
    const { location, crs, possibleLocations } = image;
    if (lacksPlace) Object.assign(record, { location, crs, possibleLocations });
    const { headingDegrees, tags, title, coarseLocation } = image.read().photo;
    const readSidecar = record.read.bind(record);
    record.read = (): ReadPhoto => {
      const result = readSidecar();
      const { photo } = result;
      photo.headingDegrees ??= headingDegrees;
      photo.title ||= title;
      if (photo.tags.length === 0) photo.tags = tags;
      if (lacksPlace) photo.coarseLocation = coarseLocation;
      return result;
    };
    return record;
  }

  /** For its values alone, so it needs no photographer. */
  #peek(path: string): Promise<PhotoRecord> {
    return this.read(path, { user: '' });
  }
}

/** darktable and digiKam keep the image's ending in the name, and Lightroom does not. */
function xmpPathsOf(image: string): string[] {
  const stem = image.slice(0, image.length - parse(image).ext.length);
  return [`${image}.xmp`, `${stem}.xmp`, `${image}.XMP`, `${stem}.XMP`];
}
