import { printable } from './output.ts';

export interface Column<Row> {
  heading: string;
  cell: (row: Row, index: number) => string | number;
  alignRight?: boolean;
}

/** Plain columns under a line of headings. */
export function formatTable<Row>(rows: Row[], columns: Column<Row>[]): string {
  const padded = columns.map(({ heading, cell, alignRight }) => {
    const cells = [heading, ...rows.map((row, index) => printable(cell(row, index).toLocaleString('en')))];
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells.map((text) => (alignRight ? text.padStart(width) : text.padEnd(width)));
  });
  return padded[0]
    .map((_, line) =>
      padded
        .map((cells) => cells[line])
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
