import { readFileSync } from 'node:fs';
import { ForageError } from '@forage/api';
import type { Logger } from '../logger.ts';

export const RELOAD_EVERY_MS = 1000;

/** The current value. It is the same object until the files change. */
export type Reloaded<Value> = (maxAgeMs?: number) => Value;

/**
 * A value made from files, which are read again when it is asked for and old. Bad files at the start are an
 * error. Later they are probably half-way through a rotation, so the last good value stays.
 */
export function reloaded<Value>(
  paths: (string | undefined)[],
  parse: (contents: (Buffer | undefined)[]) => Value,
  logger?: Logger,
): Reloaded<Value> {
  const read = (): (Buffer | undefined)[] => paths.map((path) => (path ? readFileSync(path) : undefined));
  const names = paths.filter(Boolean).join(', ');
  let contents: (Buffer | undefined)[];
  let value: Value;
  try {
    contents = read();
    value = parse(contents);
  } catch (error) {
    throw new ForageError(
      'INVALID_ARGUMENT',
      'INVALID_CONFIG',
      `Correct ${names}: ${(error as Error).message}.`,
    );
  }

  let readMs = performance.now();
  return (maxAgeMs = RELOAD_EVERY_MS) => {
    if (performance.now() - readMs < maxAgeMs) return value;
    readMs = performance.now();
    try {
      const latest = read();
      if (latest.every((bytes, index) => !bytes || bytes.equals(contents[index]!))) return value;
      contents = latest;
      value = parse(latest);
      logger?.info({ files: names }, 'reloaded');
    } catch (error) {
      logger?.warn({ files: names, cause: (error as Error).message }, 'not reloaded');
    }
    return value;
  };
}
