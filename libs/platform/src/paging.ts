import { type ForageError, invalidArgument, MAX_PAGE_SIZE, type PageRequest } from '@forage/api';
import type { Fields } from './store/store.ts';
import type { TableSchema } from './store/table.ts';

const DEFAULT_PAGE_SIZE = 100;

export interface Page<Item> {
  items: Item[];
  nextPageToken: string;
}

/** One page of a list that is in memory. */
export function pageOfItems<Item>(items: Item[], request: PageRequest): Page<Item> {
  if (!/^\d*$/.test(request.pageToken)) throw badToken();
  const start = Number(request.pageToken);
  const end = start + pageSizeOf(request);
  return { items: items.slice(start, end), nextPageToken: end < items.length ? String(end) : '' };
}

export function tokenOfKey(document: Fields, { key }: TableSchema): string {
  // No key holds a control character.
  return Buffer.from(key.map((field) => document[field]).join('\n')).toString('base64url');
}

/** The key of the last document on the page before. */
export function keyInToken(token: string, table: TableSchema, where: Fields): Fields {
  const texts = Buffer.from(token, 'base64url').toString().split('\n');
  const key = Object.fromEntries(
    table.key.map((field, at) => [
      field,
      typeof table.defaults[field] === 'number' ? Number(texts[at]) : texts[at],
    ]),
  );
  if (tokenOfKey({ ...key, ...where }, table) !== token) throw badToken();
  return key;
}

export function pageSizeOf({ pageSize }: PageRequest): number {
  if (pageSize < 0) throw invalidArgument('page_size', 'INVALID_PAGE_SIZE', 'Give a page size of 0 or more.');
  return Math.min(pageSize || DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE);
}

function badToken(): ForageError {
  return invalidArgument(
    'page_token',
    'INVALID_PAGE_TOKEN',
    "Pass the previous response's page token unchanged.",
  );
}
