import { counted, printable } from '../../terminal/output.ts';
import { FORAGE } from '../../terminal/program-name.ts';
import { explainFailure } from './images.ts';

const NAMED_FAILURES = 20;

/** What became of an import's images. */
export class ImageReport {
  storedCount = 0;
  knownCount = 0;
  #failedCount = 0;
  readonly #namedFailures: string[] = [];

  /** @param name The image's file or address, or else its photo's id. */
  fail(name: string, reason: string): void {
    if (++this.#failedCount <= NAMED_FAILURES)
      this.#namedFailures.push(`  ${printable(name)}  ${explainFailure(reason)}`);
  }

  lines(): string[] {
    const known = this.knownCount.toLocaleString('en');
    const unnamedCount = this.#failedCount - this.#namedFailures.length;
    return [
      `Stored ${counted(this.storedCount, 'image')}; ${known} stored before, ${this.#failedCount.toLocaleString('en')} failed.`,
      ...this.#namedFailures.toSorted(),
      ...(unnamedCount > 0
        ? [`  and ${unnamedCount.toLocaleString('en')} more; "${FORAGE} images" names them all.`]
        : []),
    ];
  }
}
