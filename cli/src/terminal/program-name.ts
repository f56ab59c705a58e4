import { basename, dirname, join, relative, sep } from 'node:path';

/** What to type in `folder` to run the program at `script` again. Only a global install puts "forage" on PATH. */
export function programName(script: string, folder: string): string {
  const binFolder = dirname(script);
  const isLocal = binFolder.endsWith(join('node_modules', '.bin'));
  // Outside the project that installed it, npx would look for the name on the registry.
  if (isLocal && (folder + sep).startsWith(dirname(dirname(binFolder)) + sep)) return 'npx forage';
  if (!isLocal && basename(script) !== 'forage.js') return 'forage';
  const path = relative(folder, script);
  return `node ${shellWord(path.startsWith('..') ? script : path)}`;
}

export function shellWord(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** Begins every command that a message tells the user to run. */
export const FORAGE = programName(process.argv[1], process.cwd());
