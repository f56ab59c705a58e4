import { table } from '../../scripts/reference/markdown.ts';
import { rounded } from '../support/measure.ts';

const HEADINGS = {
  command: 'Command: whole process (CPU seconds), peak memory',
  peer: 'Peer: whole process, peak memory',
  method: 'Method: median over gRPC (first call)',
  page: 'Page action: median until drawn',
};
type Kind = keyof typeof HEADINGS;

/** The figures so far: a table for each kind, and a column for each size. */
export class Results {
  readonly #columns: string[] = [];
  readonly #tables = new Map(Object.keys(HEADINGS).map((kind) => [kind, new Map<string, string[]>()]));

  startColumn(heading: string): void {
    this.#columns.push(heading);
    console.error(heading);
  }

  add(kind: Kind, row: string, cell: string): void {
    const rows = this.#tables.get(kind)!;
    rows.set(row, Object.assign(rows.get(row) ?? [], { [this.#columns.length - 1]: cell }));
    console.error(`  ${row}: ${cell}`);
  }

  /** A step that fails costs its own cell and the exit status, and not the rest of a long run. */
  async measure(kind: Kind, row: string, cellOf: () => string | Promise<string>): Promise<void> {
    try {
      this.add(kind, row, await cellOf());
    } catch (error) {
      this.add(kind, row, 'failed');
      console.error((error as Error).message);
      process.exitCode = 1;
    }
  }

  toMarkdown(): string {
    return Array.from(this.#tables, ([kind, rows]) =>
      table(
        [HEADINGS[kind as Kind], ...this.#columns],
        Array.from(rows, ([row, cells]) => [row, ...this.#columns.map((_, column) => cells[column] ?? '')]),
      ),
    ).join('\n\n');
  }
}

export function milliseconds(seconds: number): string {
  return rounded(1000 * seconds, 2).toLocaleString('en');
}

export function megabytes(amount: number): string {
  return `${Math.round(amount).toLocaleString('en')} MB`;
}

export function processCell(usage: { seconds: number; cpuSeconds?: number; peakMegabytes: number }): string {
  const { seconds, cpuSeconds, peakMegabytes } = usage;
  const shown = (amount: number): string => amount.toFixed(amount < 1 ? 2 : 1);
  return `${shown(seconds)} s${cpuSeconds ? ` (${shown(cpuSeconds)})` : ''}, ${megabytes(peakMegabytes)}`;
}

/** The cell of a step that lacks an outside program. In CI that is a failure. */
export function skipped(why: string): string {
  if (process.env.CI === 'true') throw new Error(why);
  return `not run: ${why}`;
}
