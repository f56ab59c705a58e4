import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { fileError } from '../file-error.ts';
import { csvLines } from '../write-csv.ts';
import type { Origin } from './record.ts';

const HEADER = 'file,line,photo_id,reason\n';
const ROWS_PER_WRITE = 1000;

/** Lists rejected records as CSV. No cell of it runs as a formula in a spreadsheet. */
export class RejectsFile {
  readonly #descriptor: number;
  #rows: unknown[][] = [];

  constructor(path: string) {
    if (holdsOtherData(path))
      throw fileError(
        path,
        'REJECTS_FILE_EXISTS',
        'holds other data; give --rejects a new file, or an earlier list of rejects',
      );
    this.#descriptor = openSync(path, 'w');
    writeFileSync(this.#descriptor, HEADER);
  }

  add({ file, line, photoId = '' }: Origin, reason: string): void {
    const texts = [file, photoId.slice(0, 256)].map((text) => text.replace(/\p{Cc}/gu, ' '));
    if (this.#rows.push([texts[0], line, texts[1], reason]) >= ROWS_PER_WRITE) this.#flush();
  }

  close(): void {
    this.#flush();
    closeSync(this.#descriptor);
  }

  #flush(): void {
    if (this.#rows.length === 0) return;
    writeFileSync(this.#descriptor, `${csvLines(this.#rows)}\n`);
    this.#rows = [];
  }
}

function holdsOtherData(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const start = Buffer.alloc(HEADER.length);
  const descriptor = openSync(path, 'r');
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString() !== HEADER;
}
