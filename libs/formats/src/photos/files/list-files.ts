import { readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { STANDARD_INPUT } from '../../input.ts';
import { underFoldersOf } from './given-folders.ts';
import { isSystemName, markOfFolder } from './kinds.ts';

export interface ListedFile {
  path: string;
  /** Unset for a pipe. */
  size?: number;
  /** Found in a folder, rather than named by the user. */
  isFound: boolean;
  /** A symbolic link out of the given folders, which is not followed. */
  isOutsideLink?: boolean;
  /** Why its folder says to leave it out, such as DELETED in a recycle bin. */
  mark?: string;
}

/** The files that these paths name or hold, in a fixed order and without hidden ones. */
export function listFiles(paths: string[]): ListedFile[] {
  const files: ListedFile[] = [];
  const isGiven = underFoldersOf(paths.filter((path) => path !== STANDARD_INPUT));
  const visited = new Set<string>();

  function add(path: string, stats: Stats, isFound: boolean, mark?: string): void {
    if (stats.isFile()) files.push({ path, size: stats.size, isFound, mark });
    else if (stats.isDirectory())
      addFolder(path, `${stats.dev} ${stats.ino}`, mark ?? (isFound ? markOfFolder(path) : undefined));
    else if (!isFound) files.push({ path, isFound });
  }
  function addFolder(folder: string, identity: string, mark?: string): void {
    // A link may lead back up.
    if (visited.has(identity)) return;
    visited.add(identity);
    const entries = readdirSync(folder, { withFileTypes: true });
    for (const entry of entries.sort((first, second) => (first.name < second.name ? -1 : 1))) {
      if (isSystemName(entry.name)) continue;
      const path = join(folder, entry.name);
      if (entry.isSymbolicLink() && !isGiven(path)) {
        files.push({ path, size: 0, isFound: true, isOutsideLink: true });
        continue;
      }
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats) add(path, stats, true, mark);
    }
  }

  for (const path of paths) {
    if (path === STANDARD_INPUT) files.push({ path, isFound: false });
    else add(path, statSync(path), false);
  }
  return files;
}
