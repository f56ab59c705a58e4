import { readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';

export const STANDARD_INPUT = '-';

export interface ListedFile {
  path: string;
  /** Unset for a pipe. */
  size?: number;
  /** Found in a folder, rather than named by the user. */
  isFound: boolean;
}

/** The files that these paths name or hold, in a fixed order and without hidden ones. */
export function listFiles(paths: string[]): ListedFile[] {
  const files: ListedFile[] = [];
  const visited = new Set<string>();

  function add(path: string, stats: Stats, isFound: boolean): void {
    if (stats.isFile()) files.push({ path, size: stats.size, isFound });
    else if (stats.isDirectory()) addFolder(path, `${stats.dev} ${stats.ino}`);
    else if (!isFound) files.push({ path, isFound });
  }
  function addFolder(folder: string, identity: string): void {
    // A link may lead back up.
    if (visited.has(identity)) return;
    visited.add(identity);
    for (const name of readdirSync(folder).sort()) {
      // Synology keeps its thumbnails in @eaDir.
      if (name.startsWith('.') || name === '@eaDir') continue;
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      if (stats) add(join(folder, name), stats, true);
    }
  }

  for (const path of paths) {
    if (path === STANDARD_INPUT) files.push({ path, isFound: false });
    else add(path, statSync(path), false);
  }
  return files;
}
