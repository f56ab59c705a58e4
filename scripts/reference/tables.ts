import { TABLES_BY_OWNER } from '../../libs/catalog/src/tables/all.ts';
import { page, table } from './markdown.ts';

export function tableReference(): string {
  const listed = (fields: string[]): string => fields.map((field) => `\`${field}\``).join(', ');
  const rows = Object.entries(TABLES_BY_OWNER).flatMap(([owner, tables]) =>
    Object.values(tables).map(({ name, key, indexes }) => [
      owner,
      `\`${name}\``,
      listed(key),
      indexes.map(listed).join('; '),
    ]),
  );
  return page(
    'Tables',
    'What [the store](../storage.md) holds. `libs/catalog/src/tables` declares the fields.',
    table(['Written by', 'Table', 'Key', 'Other indexes'], rows),
  );
}
