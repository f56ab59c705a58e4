// A broker with `compression.type` set compresses every topic's records, and kafkajs itself reads only gzip.
import { decompress as unzstd } from 'fzstd';
import kafkajs from 'kafkajs';
import snappyCodec from 'kafkajs-snappy';
import lz4 from 'lz4js';

export function addDecompressors(): void {
  const { CompressionCodecs: codecs, CompressionTypes: types } = kafkajs;
  codecs[types.Snappy] = snappyCodec;
  codecs[types.LZ4] = () => ({ decompress: async (bytes: Buffer) => Buffer.from(lz4.decompress(bytes)) });
  codecs[types.ZSTD] = () => ({ decompress: async (bytes: Buffer) => Buffer.from(unzstd(bytes)) });
}
