// What a file's name says that it holds. Names matter only for images and for choosing among a folder's files.
import { resolve } from 'node:path';

export function isImageName(name: string): boolean {
  return /\.(?:jpe?g|png|webp|tiff?|hei[cf]|hif|avif)$/i.test(name) || isRawName(name);
}

export function isRawName(name: string): boolean {
  return /\.(?:dng|cr[23w]|nef|nrw|arw|sr[2fw]|raf|rw[2l]|orf|pef|3fr|iiq|x3f|mrw)$/i.test(name);
}

export function isXmpName(name: string): boolean {
  return /\.xmp$/i.test(name);
}

export function isVideoName(name: string): boolean {
  return /\.(?:mp4|mov|m4v|avi|mkv|webm|wmv|mpe?g|3gp|m2?ts)$/i.test(name);
}

/** YFCC100M's files have no extension. */
export function isDataName(name: string): boolean {
  return /^[^.]+$|\.(?:[ct]sv|tab|txt|(?:geo|nd)?json(?:l|s|seq)?|gz|bz2|parquet|pq|geoparquet|xls[xm])$/i.test(
    name,
  );
}

/** Thumbnails and snapshots, which Synology and QNAP keep among the photos. */
export function isSystemName(name: string): boolean {
  return /^(?:\.|@eaDir$|#snapshot$|@Recently-Snapshot$|@Transcode$)/.test(name);
}

/** By the end of a folder's path. Takeout names its folders in the account's language. */
const FOLDER_MARKS = Object.entries({
  DELETED:
    /\/(?:[#@]recycle|\$recycle\.bin|recycler|recycle ?bin|network trash folder|trash(?:box|bin)?|recently deleted|google \w+\/(?:bin|papierkorb|corbeille|papelera|cestino|prullenbak|lixeira))$/i,
  PRIVATE: /\/locked folder$/i,
  HIDDEN: /\/google \w+\/(?:archiv(?:e|es|o|io)?|archief|arquivo)$/i,
});

/** The reason to leave out what a folder holds, such as DELETED for a recycle bin. */
export function markOfFolder(path: string): string | undefined {
  return FOLDER_MARKS.find(([, ending]) => ending.test(resolve(path).replaceAll('\\', '/')))?.[0];
}
