import { basename, dirname, join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';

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

function shellWord(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** The `--data` or `--server` among a command's arguments, as it would be typed again. */
export function targetOptions(args: string[]): string[] {
  const options = { data: { type: 'string' }, server: { type: 'string' } } as const;
  const { values } = parseArgs({ args, options, strict: false });
  return Object.keys(options).flatMap((name) =>
    typeof values[name] === 'string' ? [`--${name}`, shellWord(values[name])] : [],
  );
}

/** Begins every command that a message tells the user to run, so that it acts on the same data as this one. */
export const FORAGE = [
  programName(process.argv[1], process.cwd()),
  ...targetOptions(process.argv.slice(2)),
].join(' ');
