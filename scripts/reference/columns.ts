import { USUAL_NAMES } from '../../libs/formats/src/photos/table/usual-names.ts';
import { page, table } from './markdown.ts';

export function columnReference(): string {
  const rows = Object.entries(USUAL_NAMES).map(([field, ranks]) => [
    `\`${field}\``,
    ranks.map((names) => names.replaceAll(' ', ', ')).join('; '),
  ]);
  return page(
    'Columns',
    'The names by which [an import](../importing.md#columns) finds each field, whatever their case and punctuation. Names before a semicolon win over those after it.',
    table(['Field', 'Column names'], rows),
  );
}
