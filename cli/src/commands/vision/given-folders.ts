import { statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';

/**
 * Tells whether a file is under one of these folders, or under the folder of one of these files. A table from
 * someone else can name any picture on this machine, and what is imported may be shown to the public.
 */
export function underFoldersOf(paths: string[]): (file: string) => boolean {
  const folders = paths.map((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path),
  );
  const prefixes = [...new Set(folders)].map((folder) => join(resolve(folder), sep));
  return (file) => {
    const whole = resolve(file);
    return prefixes.some((prefix) => whole.startsWith(prefix));
  };
}
