import { basename, extname, sep } from 'node:path';
import { ForageError } from '@forage/api';
import { isImageName, listFiles } from '@forage/formats/photos';

/** What a photo's record says of its image. */
export interface ImageReference {
  photoId: string;
  imagePath?: string | undefined;
  imageUrl: string;
}

/** Flickr names files `ID_secret.jpg` and `title_ID_o.jpg`. A shorter number may be a camera's counter. */
const EMBEDDED_ID = /(?<=^|_)\d{7,}(?=_|$)/g;
/** Of one picture in several formats, the first of these is taken. */
const PREFERRED_ENDINGS = [/\.jpe?g$/i, /\.(?:png|webp|hei[cf])$/i, /$/];

const folded = (text: string): string => text.normalize().toLowerCase().replaceAll('\\', '/');
const withoutEnding = (path: string): string =>
  isImageName(path) ? path.slice(0, -extname(path).length) : path;
/** The file's name without its ending, then its folders from the inside out. */
const partsOf = (path: string): string[] => withoutEnding(folded(path)).split('/').reverse();

/** The images under a folder, to be paired with photos by name. */
export class ImageFolder {
  readonly #byStem = new Map<string, string[]>();
  readonly #byEmbeddedId = new Map<string, string[]>();

  constructor(folder: string) {
    const add = (index: Map<string, string[]>, key: string, path: string): void => {
      if (!index.get(key)?.push(path)) index.set(key, [path]);
    };
    for (const { path, mark } of listFiles([folder + sep])) {
      if (mark || !isImageName(path)) continue;
      const [stem] = partsOf(path);
      add(this.#byStem, stem, path);
      for (const id of new Set(stem.match(EMBEDDED_ID))) add(this.#byEmbeddedId, id, path);
    }
    if (this.#byStem.size > 0) return;
    throw new ForageError('INVALID_ARGUMENT', 'NO_IMAGES', `"${folder}" holds no images; check --images.`);
  }

  /** By the file that the record names, else by the photo's id, else by the last part of its address. */
  find({ photoId, imagePath, imageUrl }: ImageReference): string | undefined {
    for (const name of [imagePath, photoId, URL.parse(imageUrl)?.pathname]) {
      const paths = name && this.#byStem.get(partsOf(name)[0]);
      if (paths) return bestFit(paths, name);
    }
    const paths = this.#byEmbeddedId.get(photoId);
    return paths && bestFit(paths, photoId);
  }
}

/** Of files with one name, that whose folders agree best with the record's. */
function bestFit(paths: string[], name: string): string {
  const wanted = partsOf(name);
  const agreements = paths.map((path) =>
    [...partsOf(path), '/'].findIndex((part, depth) => part !== wanted[depth]),
  );
  const most = Math.max(...agreements);
  const best = paths.filter((_, index) => agreements[index] === most);
  const exact = best.filter((path) => basename(folded(path)) === basename(folded(name)));
  if (exact.length === 1) return exact[0];
  if (new Set(best.map(withoutEnding)).size > 1) {
    throw new ForageError('INVALID_ARGUMENT', 'IMAGE_AMBIGUOUS', 'Several files fit the photo.');
  }
  return PREFERRED_ENDINGS.flatMap((ending) => best.filter((path) => ending.test(path)))[0];
}
