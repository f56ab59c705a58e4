import unbzip2 from 'unbzip2-stream';

/** Unpacks a block at a time, since a few bytes can grow to 45 MB. */
export async function* bunzip2(compressed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const blocks: Buffer[] = [];
  const decoder: NodeJS.ReadWriteStream = unbzip2()
    .on('data', (block: Buffer) => blocks.push(block) && decoder.pause())
    .on('error', (cause) => {
      throw Object.assign(new Error('The bzip2 data is damaged.', { cause }), { name: 'Bzip2Error' });
    });
  function* decoded(): Generator<Buffer> {
    for (; blocks.length > 0; decoder.resume()) yield blocks.shift()!;
  }
  for await (const chunk of compressed) {
    decoder.write(chunk);
    yield* decoded();
  }
  decoder.end();
  yield* decoded();
}
