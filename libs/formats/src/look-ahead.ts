/** The first items of a stream, up to the one that is enough, and the whole stream again. */
export async function lookAhead<Item>(
  stream: AsyncIterable<Item> | Iterable<Item>,
  isEnough: (item: Item) => boolean,
): Promise<[head: Item[], whole: AsyncGenerator<Item>]> {
  const rest = (async function* (): AsyncGenerator<Item> {
    yield* stream;
  })();
  const head: Item[] = [];
  for (let next = await rest.next(); !next.done; next = await rest.next()) {
    head.push(next.value);
    if (isEnough(next.value)) break;
  }
  async function* whole(): AsyncGenerator<Item> {
    try {
      while (head.length > 0) yield head.shift()!;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return [[...head], whole()];
}

/** For `lookAhead`: enough once the items' sizes add up to a total. */
export function totalOf<Item>(total: number, sizeOf: (item: Item) => number): (item: Item) => boolean {
  return (item) => (total -= sizeOf(item)) <= 0;
}
