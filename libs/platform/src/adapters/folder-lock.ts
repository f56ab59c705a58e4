import { join } from 'node:path';
import { ForageError } from '@forage/api';
import Database from 'libsql';

const FILE_NAME = 'forage.lock';
/** How long to wait for another process that is asking whether it is alone. */
const BUSY_TIMEOUT_MS = 30_000;

/**
 * A shared lock that every process holds on its data folder. The file is an empty database, because Node cannot
 * lock a file and SQLite can. The system releases the lock when the process ends, however it ends.
 */
export class FolderLock {
  readonly #database: Database.Database;

  constructor(folder: string) {
    try {
      this.#database = new Database(join(folder, FILE_NAME));
      this.#share();
    } catch (error) {
      const message = `The data folder "${folder}" cannot be locked (${(error as Error).message}); mend its ${FILE_NAME} and try again.`;
      throw new ForageError('UNAVAILABLE', 'STORE_UNAVAILABLE', message);
    }
  }

  /** Whether no other process has the folder open. While it asks, this process is not seen by the others. */
  isAlone(): boolean {
    try {
      this.#database.exec('ROLLBACK; PRAGMA busy_timeout = 0; BEGIN EXCLUSIVE; ROLLBACK');
      return true;
    } catch {
      return false;
    } finally {
      this.#share();
    }
  }

  release(): void {
    this.#database.exec('ROLLBACK');
    this.#database.close();
  }

  /** A transaction that has read holds the lock until it ends. */
  #share(): void {
    this.#database.exec(
      `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = MEMORY; BEGIN; PRAGMA schema_version`,
    );
  }
}
