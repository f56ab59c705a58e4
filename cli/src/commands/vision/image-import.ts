import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { ForageError, ImageUpload, type PhotoImage, type Site } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { sourceAt } from '@forage/catalog/sources';
import {
  isImageName,
  isRawName,
  type Origin,
  type PhotoRecord,
  type PhotoSource,
  underFoldersOf,
} from '@forage/formats/photos';
import { areaHolds, type Point } from '@forage/geo';
import type { Progress } from '../../terminal/progress.ts';
import { Downloader } from './downloader.ts';
import { readImageFile } from './image-file.ts';
import { type ImageReference, ImageFolder } from './image-folder.ts';
import { ImageReport } from './image-report.ts';
import { ImageUploader } from './image-uploader.ts';
import { allImages } from './images.ts';

/** Images being read or downloaded at once. */
const CONCURRENT_IMAGES = 6;

export interface ImageOptions {
  /** A folder, or false for --no-images. */
  images?: string | false;
  downloadImages?: boolean;
}

interface PendingImage extends ImageReference {
  userId: string;
  location: Point;
  /** Of its ids. Empty for the site's. */
  source: string;
  /** Its file or URL, once that is known. */
  address?: string;
}

interface Target {
  site: Site;
  source: string;
  known: Map<string, PhotoImage>;
  uploader: ImageUploader;
}

const keyOf = (source: string, photoId: string): string => `${source}\n${photoId}`;

/** The second half of an import: notes the photos as they are read, then gives them their pixels. */
export class ImageImport {
  /** Read, but not yet accepted by the service. */
  readonly #unconfirmed = new WeakMap<Origin, PendingImage>();
  readonly #pending = new Map<string, PendingImage>();
  readonly #folder: ImageFolder | undefined;
  readonly #downloader: Downloader | undefined;
  readonly #mayRead: (file: string) => boolean;
  readonly #report = new ImageReport();

  /** @param paths The files and folders that are being imported. */
  constructor({ images, downloadImages }: ImageOptions, paths: string[], userAgent: string) {
    this.#mayRead = underFoldersOf(images ? [...paths, images] : paths);
    this.#folder = images ? new ImageFolder(images) : undefined;
    this.#downloader = downloadImages ? new Downloader(userAgent) : undefined;
  }

  /** The same source. Only the photos that the import reads in full, those inside a site, are noted. */
  watch(source: PhotoSource): PhotoSource {
    const watchRecord = (record: PhotoRecord): void => {
      if (record.rejection !== undefined || !(record.imagePath || this.#seeksEveryImage)) return;
      const read = record.read.bind(record);
      record.read = () => {
        const result = read();
        const { photoId, userId, imageUrl } = result.photo;
        const { imagePath, location } = record;
        this.#unconfirmed.set(record, {
          source: result.photo.source || (record.source ?? ''),
          photoId,
          userId,
          imageUrl,
          imagePath,
          location: location!,
        });
        return result;
      };
    };
    async function* photos(): AsyncGenerator<PhotoRecord[]> {
      for await (const records of source.photos) {
        records.forEach(watchRecord);
        yield records;
      }
    }
    return Object.create(source, { photos: { value: photos() } }) as PhotoSource;
  }

  /** Only an accepted record gives its image, since a rejected one may bear the id of another photo. */
  accept(record: Origin): void {
    // A copy, since slices would keep their whole chunk of the file in memory.
    const pending = structuredClone(this.#unconfirmed.get(record));
    if (!pending) return;
    const key = keyOf(pending.source, pending.photoId);
    // A raw file and its JPEG are one photo.
    if (!isRawName(pending.imagePath ?? '') || !this.#pending.has(key)) this.#pending.set(key, pending);
  }

  /** Returns the lines of the report; none when the import had no images. */
  async send(forage: Connection, sites: Site[], progress: Progress): Promise<string[]> {
    const pending = [...this.#pending.values()];
    if (pending.length === 0) return [];
    if (!this.#seeksEveryImage && !pending.some(({ imagePath }) => this.#isReadable(imagePath!))) {
      return [
        'None of the images that the records name is in the imported folders; give theirs with --images.',
      ];
    }
    const targets: Target[] = [];
    for (const site of sites) {
      const inside = pending.filter(({ location }) => areaHolds(site.area!, location));
      for (const source of new Set(inside.map((photo) => photo.source)))
        targets.push(await this.#targetAt(forage, site, source));
    }
    // An import that was cut off goes on where it was, and tries its failures again last.
    const wasTried = ({ photoId }: PendingImage): number =>
      Number(targets.some(({ known }) => known.has(photoId)));
    const queue = pending.sort((first, second) => wasTried(first) - wasTried(second)).entries();
    const worker = async (): Promise<void> => {
      for (const [index, photo] of queue) {
        progress.update(`Images: ${index.toLocaleString('en')} of ${pending.length.toLocaleString('en')}`);
        await this.#sendOne(
          photo,
          targets.filter(
            ({ site, source }) => source === photo.source && areaHolds(site.area!, photo.location),
          ),
        );
      }
    };
    try {
      await Promise.all(Array.from({ length: CONCURRENT_IMAGES }, worker));
      for (const { uploader } of targets) await uploader.finish();
    } finally {
      // After a failure, this stops the other workers.
      pending.length = 0;
      progress.clear();
    }
    return this.#report.lines();
  }

  get #seeksEveryImage(): boolean {
    return Boolean(this.#folder ?? this.#downloader);
  }

  #isReadable(path: string): boolean {
    return isImageName(path) && this.#mayRead(path) && existsSync(path);
  }

  async #targetAt(forage: Connection, site: Site, source: string): Promise<Target> {
    const images = (await allImages(forage, site.siteId)).filter(
      (image) => image.source === sourceAt(site, source),
    );
    const known = new Map(images.map((image) => [image.photoId, image]));
    const uploader = new ImageUploader(
      forage,
      { siteId: site.siteId, source },
      ({ photoId, failureReason }) => {
        if (!failureReason) this.#report.storedCount++;
        // Of overlapping sites, one may have rejected the photo.
        else if (failureReason !== 'PHOTO_NOT_FOUND')
          this.#report.fail(this.#pending.get(keyOf(source, photoId))!.address ?? photoId, failureReason);
      },
    );
    return { site, source, known, uploader };
  }

  async #sendOne(photo: PendingImage, targets: Target[]): Promise<void> {
    const { photoId, userId } = photo;
    const storedIds = targets.map(({ known }) => known.get(photoId)?.imageId);
    const upload = ImageUpload.create({ photoId, userId });
    let imageId: string | undefined;
    try {
      const content = await this.#obtain(photo, storedIds.every(Boolean));
      imageId = content && createHash('sha256').update(content).digest('hex');
      upload.content = content ?? upload.content;
    } catch (error) {
      if (!(error instanceof ForageError)) throw error;
      upload.failureReason = error.reason;
    }
    for (const [index, { uploader }] of targets.entries()) {
      const isKnown = storedIds[index] && (imageId === undefined || imageId === storedIds[index]);
      if (isKnown) this.#report.knownCount++;
      else await uploader.add(upload);
    }
  }

  /** A file wins over a download. Undefined when there is no file, and nothing to download the image for. */
  async #obtain(photo: PendingImage, isStored: boolean): Promise<Buffer | undefined> {
    const { imagePath, imageUrl } = photo;
    const path = imagePath && this.#isReadable(imagePath) ? imagePath : this.#folder?.find(photo);
    if (path && this.#mayRead(path)) return readImageFile((photo.address = path));
    if (isStored) return undefined;
    if (this.#downloader && imageUrl) return this.#downloader.download((photo.address = imageUrl));
    photo.address = path ?? imagePath;
    if (photo.address && !this.#mayRead(photo.address))
      throw new ForageError('PERMISSION_DENIED', 'IMAGE_OUTSIDE_FOLDER', 'Give its folder with --images.');
    throw new ForageError('NOT_FOUND', 'IMAGE_MISSING', 'The photo has no image.');
  }
}
