// Runs the concept model's two halves. This blocks, so it belongs in a worker.
import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import type { InferenceSession } from 'onnxruntime-node';
import { quantizeRows } from '../network/matrices.ts';
import { openSession, tensorOf } from '../network/session.ts';
import { DIMENSIONS } from './concept-model.ts';
import { imageGraph, PHRASE_TOKENS, phraseGraph, SIDE_PIXELS } from './siglip.ts';

const PADDING_ID = 1;

export interface TowerSource {
  weightsPath: string;
  tokenizerPath: string;
  provider: string;
}

/** Only a CPU is faster on bytes. */
export async function openImageTower({ weightsPath, provider }: TowerSource): Promise<InferenceSession> {
  return openSession(imageGraph(weightsPath, provider === 'cpu' ? 'bytes' : 'floats'), provider);
}

/**
 * A direction, in signed bytes.
 * @param rgb A square of `SIDE_PIXELS`, three bytes a pixel.
 */
export async function embedPixels(tower: InferenceSession, rgb: Uint8Array): Promise<Int8Array> {
  const scaled = new Float32Array(rgb).map((byte) => byte / 127.5 - 1);
  const { embedding } = await tower.run({ image: await tensorOf(scaled, [1, SIDE_PIXELS, SIDE_PIXELS, 3]) });
  return quantizeRows({ shape: [1, DIMENSIONS], values: embedding.data as Float32Array }, 127).bytes
    .values as Int8Array;
}

/** One embedding after another. */
export async function embedPhrases(source: TowerSource, phrases: string[]): Promise<Float32Array> {
  const tokenizer = new Tokenizer(JSON.parse(await readFile(source.tokenizerPath, 'utf8')) as object, {});
  const tower = await openSession(phraseGraph(source.weightsPath, 'blocks'), 'cpu');
  const embeddings = new Float32Array(phrases.length * DIMENSIONS);
  for (const [index, phrase] of phrases.entries()) {
    const ids = new Int32Array(PHRASE_TOKENS).fill(PADDING_ID);
    ids.set(tokenizer.encode(phrase).ids.slice(0, PHRASE_TOKENS - 1));
    const { embedding } = await tower.run({ ids: await tensorOf(ids, [1, PHRASE_TOKENS]) });
    embeddings.set(embedding.data as Float32Array, index * DIMENSIONS);
  }
  await tower.release();
  return embeddings;
}
