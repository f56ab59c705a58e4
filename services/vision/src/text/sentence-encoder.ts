import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import type { InferenceSession } from 'onnxruntime-node';
import { readRows } from '../network/safetensors.ts';
import { openSession, tensorOf } from '../network/session.ts';
import { bertGraph, DIMENSIONS, TOKEN_TABLE } from './bert.ts';
import type { TextFiles } from './text-files.ts';

/** The publisher's limit, with the marks of the start and the end. */
const MAX_TOKENS = 128;
const TEXTS_PER_RUN = 32;

/** Sentence-BERT (Reimers and Gurevych, 2020). Running it blocks, so it belongs in a worker process. */
export class SentenceEncoder {
  private constructor(
    private readonly tokenizer: Tokenizer,
    private readonly session: InferenceSession,
    private readonly weightsPath: string,
  ) {}

  static async load({ tokenizerPath, weightsPath }: TextFiles): Promise<SentenceEncoder> {
    const tokenizer = new Tokenizer(JSON.parse(await readFile(tokenizerPath, 'utf8')) as object, {});
    return new SentenceEncoder(tokenizer, await openSession(bertGraph(weightsPath), 'cpu'), weightsPath);
  }

  tokensOf(text: string): number[] {
    const { ids } = this.tokenizer.encode(text);
    return ids.length > MAX_TOKENS ? [...ids.slice(0, MAX_TOKENS - 1), ids.at(-1)!] : ids;
  }

  /** For each text, the mean of its encoded tokens. */
  async encode(texts: string[]): Promise<Float32Array[]> {
    const tokens = texts.map((text) => this.tokensOf(text));
    // Texts of like length share a run, so that little of it is padding.
    const order = [...texts.keys()].sort((first, second) => tokens[first].length - tokens[second].length);
    const embeddings: Float32Array[] = [];
    for (let start = 0; start < order.length; start += TEXTS_PER_RUN) {
      const batch = order.slice(start, start + TEXTS_PER_RUN);
      const means = await this.#run(batch.map((text) => tokens[text]));
      batch.forEach((text, at) => (embeddings[text] = means[at]));
    }
    return embeddings;
  }

  async #run(batch: number[][]): Promise<Float32Array[]> {
    const length = Math.max(...batch.map((ids) => ids.length));
    const distinct = [...new Set(batch.flat())];
    const table = readRows(this.weightsPath, TOKEN_TABLE, distinct);
    const rows = new Float32Array(batch.length * length * DIMENSIONS);
    const mask = new Int32Array(batch.length * length);
    batch.forEach((ids, text) => {
      mask.fill(1, text * length, text * length + ids.length);
      ids.forEach((id, at) => rows.set(table[distinct.indexOf(id)], (text * length + at) * DIMENSIONS));
    });
    const { sum } = await this.session.run({
      rows: await tensorOf(rows, [batch.length, length, DIMENSIONS]),
      mask: await tensorOf(mask, [batch.length, length]),
    });
    return batch.map((ids, text) =>
      (sum.data as Float32Array)
        .subarray(text * DIMENSIONS, (text + 1) * DIMENSIONS)
        .map((value) => value / ids.length),
    );
  }
}
