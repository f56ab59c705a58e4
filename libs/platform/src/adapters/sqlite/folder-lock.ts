import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ForageError } from '@forage/api';
import Database from 'libsql';
import { latched } from '../../thread-latch.ts';

const FILE_NAME = 'forage.lock';
/** How long to wait for another process that is asking whether it is alone. */
const BUSY_TIMEOUT_MS = 30_000;

/**
 * A shared lock that every process holds on its data folder. The file is an empty database, because Node cannot
 * lock a file and SQLite can. The system releases the lock when the process ends, however it ends.
 */
export class FolderLock {
  readonly #database: Database.Database;

  private constructor(file: string) {
    this.#database = latched(() => new Database(file));
    this.#share();
  }

  /** Undefined where the file cannot be made, as in a read-only copy of a folder. */
  static take(folder: string): FolderLock | undefined {
    const file = join(folder, FILE_NAME);
    try {
      return new FolderLock(file);
    } catch (error) {
      if (!existsSync(file)) return undefined;
      const message = `The data folder "${folder}" cannot be locked (${(error as Error).message}); mend its ${FILE_NAME} and try again.`;
      throw new ForageError('UNAVAILABLE', 'STORE_UNAVAILABLE', message);
    }
  }

  /** Whether no other process has the folder open. While it asks, this process is not seen by the others. */
  isAlone(): boolean {
    try {
      // On a file that it may only read, SQLite begins without the exclusive lock. The write then fails.
      this.#run('ROLLBACK; PRAGMA busy_timeout = 0; BEGIN EXCLUSIVE; PRAGMA user_version = 0');
      return true;
    } catch {
      return false;
    } finally {
      this.#share();
    }
  }

  release(): void {
    this.#unlock();
    latched(() => this.#database.close());
  }

  /** A transaction that has read holds the lock until it ends. */
  #share(): void {
    this.#unlock();
    this.#run(
      `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = MEMORY; BEGIN; PRAGMA schema_version`,
    );
  }

  #unlock(): void {
    if (latched(() => this.#database.inTransaction)) this.#run('ROLLBACK');
  }

  #run(sql: string): void {
    latched(() => this.#database.exec(sql));
  }
}
