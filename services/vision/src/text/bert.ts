import { Layers } from '../network/layers.ts';
import { readSafetensors } from '../network/safetensors.ts';
import { Encoder, type Transformer } from '../network/transformer.ts';

/** Devlin et al., 2019, with MiniLM's twelve heads. */
const BERT: Transformer = {
  blocks: 'encoder.layer',
  attention: {
    query: 'attention.self.query',
    key: 'attention.self.key',
    value: 'attention.self.value',
    output: 'attention.output.dense',
  },
  attentionNorm: 'attention.output.LayerNorm',
  feedForward: { widen: 'intermediate.dense', narrow: 'output.dense' },
  feedForwardNorm: 'output.LayerNorm',
  normalizesFirst: false,
  activation: 'Gelu',
  headCount: 12,
  epsilon: 1e-12,
};

/** Four fifths of the weights. A text needs a few of its rows, so it stays on disk. */
export const TOKEN_TABLE = 'embeddings.word_embeddings.weight';
export const DIMENSIONS = 384;

/**
 * A sentence encoder. `rows` holds each token's row of the token table, in the shape [texts, tokens, dimensions], and
 * `mask` is 0 for padding. `sum` has the sum of each text's encoded tokens.
 */
export function bertGraph(weightsPath: string): Uint8Array {
  const layers = new Layers(readSafetensors(weightsPath));
  const encoder = new Encoder(layers, BERT);
  const integer = (value: number): string => layers.constant({ shape: [], values: Int32Array.of(value) });
  const positions = layers.apply('CumSum', ['mask', integer(1)], { exclusive: 1 });
  const embedded = layers.apply('Sum', [
    'rows',
    layers.lookUp(positions, 'embeddings.position_embeddings'),
    layers.lookUp(integer(0), 'embeddings.token_type_embeddings'),
  ]);
  const tokens = encoder.encode(encoder.normalize(embedded, 'embeddings.LayerNorm'), 'mask');
  const counted = layers.apply('CastLike', [layers.apply('Unsqueeze', ['mask', layers.integers(1)]), tokens]);
  return layers.toOnnx(
    [
      { name: 'rows', shape: ['texts', 'tokens', DIMENSIONS] },
      { name: 'mask', shape: ['texts', 'tokens'], isInteger: true },
    ],
    { sum: layers.apply('MatMul', [counted, tokens]) },
  );
}
