import { realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';

/**
 * Tells whether a file is one of these files, or is under their folders or these folders. A table from someone
 * else can name any picture on this machine, and so can a symbolic link in their archive. What is imported may be
 * shown to the public, so a link counts as the place that it leads to.
 */
export function underFoldersOf(paths: string[]): (file: string) => boolean {
  const named = new Set(paths.map(placeOf));
  const folders = paths.map((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path),
  );
  // A missing file has only its path to go by, so each folder is also kept as it was typed.
  const prefixes = [...new Set(folders)]
    .flatMap((folder) => [placeOf(folder), resolve(folder)])
    .map((folder) => join(folder, sep));
  return (file) => {
    const place = placeOf(file);
    return named.has(place) || prefixes.some((prefix) => join(place, sep).startsWith(prefix));
  };
}

function placeOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
