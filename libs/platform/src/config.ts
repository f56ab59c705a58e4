import { ForageError } from '@forage/api';
import type * as z from 'zod';

/** `logLevel` is read from FORAGE_LOG_LEVEL. */
export function variableName(setting: string): string {
  return `FORAGE_${setting.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** Validates the environment, and names every bad variable at once. Overrides come from command options. */
export function readConfig<Schema extends z.ZodObject>(
  schema: Schema,
  overrides: Partial<z.output<Schema>> = {},
  environment: NodeJS.ProcessEnv = process.env,
): z.output<Schema> {
  const given = Object.keys(schema.shape).map((setting) => [
    setting,
    overrides[setting] ?? (environment[variableName(setting)] || undefined),
  ]);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => `${variableName(String(path[0]))} (${message})`,
  );
  throw new ForageError(
    'INVALID_ARGUMENT',
    'INVALID_CONFIG',
    `Correct these variables: ${faults.join('; ')}.`,
  );
}
