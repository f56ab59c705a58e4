import { accessSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ForageError } from '@forage/api';
import {
  IN_MEMORY,
  PLATFORM_SETTINGS,
  type PlatformConfig,
  readConfig,
  STORE_FILE_NAME,
} from '@forage/platform';

const REASONS_OF_NO_DATA = ['SITE_NOT_FOUND', 'NO_SITES'];

export interface DataFolder {
  /** For the command's host. */
  config: PlatformConfig;
  /** Names the folder in an error that comes of its holding no data, since it is probably the wrong one. */
  explain: (error: unknown) => unknown;
}

/** Where there is no data yet, a command that may not create the folder runs on an empty store in memory. */
export function dataFolder(data: string | undefined, mayCreate: boolean): DataFolder {
  // The other variables describe a server, and a command may be typed beside one.
  const { FORAGE_DATA, FORAGE_LEASE_SECONDS, FORAGE_LOG_LEVEL = 'error' } = process.env;
  const variables = { FORAGE_DATA, FORAGE_LEASE_SECONDS, FORAGE_LOG_LEVEL };
  const config = readConfig(PLATFORM_SETTINGS, { data, port: 0 }, variables);
  if (mayCreate || !isMissing(join(config.data, STORE_FILE_NAME)))
    return { config, explain: (error) => error };

  return {
    config: { ...config, data: IN_MEMORY },
    explain(error) {
      if (!(error instanceof ForageError && REASONS_OF_NO_DATA.includes(error.reason))) return error;
      const message = `${error.message} The folder "${resolve(config.data)}" holds no data; is --data right?`;
      return new ForageError(error.code, error.reason, message, error.field);
    },
  };
}

/** What cannot be reached, such as another user's data, may well be there. The store then names the cause. */
function isMissing(file: string): boolean {
  try {
    accessSync(file);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
}
