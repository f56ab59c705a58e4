import { type ForageError, invalidArgument, MAX_PAGE_SIZE, type PageRequest } from '@forage/api';
import type { Collection } from './store/collection.ts';

const DEFAULT_PAGE_SIZE = 100;

export interface Page<Item> {
  items: Item[];
  nextPageToken: string;
}

/** One page of the rows under a prefix. Its token holds the last key, so writes never shift later pages. */
export async function pageOfRows<Message>(
  collection: Collection<Message>,
  prefix: string,
  request: PageRequest,
): Promise<Page<Message>> {
  const limit = pageSizeOf(request);
  const after = request.pageToken ? Buffer.from(request.pageToken, 'base64url').toString() : undefined;
  if (after !== undefined && (!after.startsWith(prefix) || tokenOf(after) !== request.pageToken))
    throw badToken();
  const rows = [...(await collection.page({ prefix, after, limit: limit + 1 }))];
  return {
    items: rows.slice(0, limit).map(([, message]) => message),
    nextPageToken: rows.length > limit ? tokenOf(rows[limit - 1][0]) : '',
  };
}

/** One page of a list that is in memory. */
export function pageOfItems<Item>(items: Item[], request: PageRequest): Page<Item> {
  if (!/^\d*$/.test(request.pageToken)) throw badToken();
  const start = Number(request.pageToken);
  const end = start + pageSizeOf(request);
  return { items: items.slice(start, end), nextPageToken: end < items.length ? String(end) : '' };
}

function tokenOf(key: string): string {
  return Buffer.from(key).toString('base64url');
}

function pageSizeOf({ pageSize }: PageRequest): number {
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
