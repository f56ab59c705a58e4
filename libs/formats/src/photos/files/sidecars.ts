// Pairs images with the JSON files that an export writes about them.
import { basename, dirname, extname, join } from 'node:path';
import { isImageName, isVideoName } from './kinds.ts';

const TAKEOUT_SUFFIX = '.supplemental-metadata';
/** Takeout clips a sidecar's name to this, before ".json". */
const TAKEOUT_NAME_LENGTH = 46;
/** An edited copy's name ends in a word of the account's language, such as "-edited". */
const TAKEOUT_COPY = /^(.*?)(?:-[\p{L}\p{M} ]+)?(\(\d+\))?$/su;

/** For each JSON file that may be a sidecar, the images and videos that it describes, the best match first. */
export function matchSidecars(paths: string[]): Map<string, string[]> {
  const jsonFiles = new Map<string, string>();
  const flickrFiles = new Map<string, string>();
  for (const path of paths.filter((candidate) => /\.json$/i.test(candidate))) {
    jsonFiles.set(comparable(path), path);
    const id = /^photo_(\d+)\.json$/.exec(basename(path))?.[1];
    if (id) flickrFiles.set(id, path);
  }

  const described = new Map<string, string[]>();
  const media = jsonFiles.size > 0 ? paths.filter((path) => isImageName(path) || isVideoName(path)) : [];
  // Shortest first, so that an original comes before its edited copy.
  for (const path of media.sort((first, second) => first.length - second.length)) {
    const name = basename(path).normalize();
    const sidecar =
      takeoutNames(name)
        .map((stem) => jsonFiles.get(comparable(join(dirname(path), `${stem}.json`))))
        .find(Boolean) ??
      // Flickr names an image TITLE_ID_o.jpg or ID_SECRET_o.jpg, and keeps it in another folder.
      name
        .split(/[_.]/)
        .map((part) => (part.length > 5 ? flickrFiles.get(part) : undefined))
        .find(Boolean);
    if (sidecar) described.set(sidecar, [...(described.get(sidecar) ?? []), path]);
  }
  return described;
}

function comparable(path: string): string {
  return join(path).normalize().toLowerCase();
}

/** The names that Takeout may give an image's sidecar, without ".json", the likeliest first. */
function takeoutNames(name: string): string[] {
  const extension = extname(name);
  const stem = basename(name, extension);
  // The sidecar of x(1).JPG is x.JPG(1).json, and x-edited.jpg shares that of x.jpg.
  const [, original, counter = ''] = TAKEOUT_COPY.exec(stem)!;
  const forms =
    original === stem
      ? [[stem, '']]
      : [
          [stem, ''],
          [original, counter],
        ];
  return forms.flatMap(([base, suffix]) => {
    const whole = base + extension + TAKEOUT_SUFFIX;
    const shortest = Math.min(base.length + extension.length, TAKEOUT_NAME_LENGTH);
    const clipped = Array.from({ length: whole.length - shortest + 1 }, (_, cut) =>
      whole.slice(0, whole.length - cut),
    );
    return [...clipped, base].map((start) => start + suffix);
  });
}
