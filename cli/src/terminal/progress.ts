import { printable } from './output.ts';

const PLAIN_LINE_EVERY_MS = 5000;
const CLEAR_LINE = '\r\u001B[K';

/** Progress on standard error: one line that is redrawn on a terminal, and occasional plain lines elsewhere. */
export class Progress {
  #lastLineMs = Date.now();

  /** Shows the current state. */
  update(text: string): void {
    if (process.stderr.isTTY) {
      process.stderr.write(CLEAR_LINE + printable(text).slice(0, (process.stderr.columns || 80) - 1));
    } else if (Date.now() - this.#lastLineMs >= PLAIN_LINE_EVERY_MS) this.log(text);
  }

  /** Writes a line that stays. */
  log(text: string): void {
    this.clear();
    process.stderr.write(`${printable(text)}\n`);
    this.#lastLineMs = Date.now();
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
