import { ForageError } from '@forage/api';
import { z } from 'zod';

export const port = z.coerce.number().int().min(0).max(65_535);

/** The settings that every service shares. */
export const PLATFORM_SETTINGS = z.object({
  data: z.string().min(1).default('.forage').describe('The folder of the embedded store.'),
  port: port.default(50_051).describe('The gRPC port; 0 takes a free one.'),
  metricsPort: port.optional().describe('The HTTP port of `/metrics`; off when unset.'),
  logLevel: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('The least level logged.'),
  leaseSeconds: z.coerce
    .number()
    .min(2)
    .default(5)
    .describe('How long a stage stays claimed after its worker was last heard from.'),
});

export type PlatformConfig = z.output<typeof PLATFORM_SETTINGS> & {
  /** A server looks after every site. The host of one command does only what that command asks for. */
  resident: boolean;
};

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
