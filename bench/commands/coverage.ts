import { ROUTES } from '@forage/api';
import { createProgram } from '../../cli/src/program.ts';
import { CHANGING_COMMANDS, MAIN_COMMANDS } from './command-list.ts';
import { METHODS } from './method-list.ts';

/** These need more than a line in the list: `timeServer` and `timeSetup` time them. */
const TIMED_APART = ['serve', 'setup'];

/** The commands and methods that exist, and that the benchmark would pass over. */
export function untimed(): string[] {
  const timed = new Set([
    ...[...MAIN_COMMANDS, ...CHANGING_COMMANDS].map(({ name }) => name),
    ...TIMED_APART,
    ...METHODS.map(({ name }) => name),
  ]);
  return [
    ...createProgram().commands.map((command) => command.name()),
    ...ROUTES.flatMap(({ api }) => Object.values(api.methods).map(({ name }) => name)),
  ].filter((name) => !timed.has(name));
}
