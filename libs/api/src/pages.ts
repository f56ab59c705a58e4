import { MAX_PAGE_SIZE } from './limits.ts';

export interface PageRequest {
  pageSize: number;
  pageToken: string;
}

/** Every response of a List method, for example `pages((page) => sites.listSites(page))`. */
export async function* pages<Response extends { nextPageToken: string }>(
  list: (page: PageRequest) => Promise<Response>,
): AsyncGenerator<Response> {
  let pageToken = '';
  do {
    const response = await list({ pageSize: MAX_PAGE_SIZE, pageToken });
    yield response;
    pageToken = response.nextPageToken;
  } while (pageToken);
}

/** The items of every page, for example `listAll(sites.listSites, (page) => page.sites)`. */
export async function listAll<Response extends { nextPageToken: string }, Item>(
  list: (page: PageRequest) => Promise<Response>,
  itemsOf: (response: Response) => Item[],
): Promise<Item[]> {
  const items: Item[] = [];
  for await (const response of pages(list)) items.push(...itemsOf(response));
  return items;
}

/** The last response, with the items of every page in one of its fields. */
export async function joinPages<
  Field extends string,
  Response extends { nextPageToken: string } & Record<Field, unknown[]>,
>(list: (page: PageRequest) => Promise<Response>, field: Field): Promise<Response> {
  let last!: Response;
  const items = await listAll(list, (page) => (last = page)[field]);
  return { ...last, [field]: items };
}
