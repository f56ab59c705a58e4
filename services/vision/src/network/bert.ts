import { Layers } from './layers.ts';
import { readSafetensors } from './safetensors.ts';
import { Encoder, type Transformer } from './transformer.ts';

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

/**
 * A sentence encoder. `ids` and `mask` are integers of the shape [texts, tokens], with a mask of 0 for padding.
 * `embedding` has a row for each text: the mean of its tokens, scaled to a length of 1.
 */
export async function bertGraph(weightsPath: string): Promise<Uint8Array> {
  const layers = new Layers(await readSafetensors(weightsPath));
  const encoder = new Encoder(layers, BERT);
  const integer = (value: number): string => layers.constant({ shape: [], values: Int32Array.of(value) });
  const positions = layers.apply('CumSum', ['mask', integer(1)], { exclusive: 1 });
  const embedded = layers.apply('Sum', [
    layers.lookUp('ids', 'embeddings.word_embeddings'),
    layers.lookUp(positions, 'embeddings.position_embeddings'),
    layers.lookUp(integer(0), 'embeddings.token_type_embeddings'),
  ]);
  const tokens = encoder.encode(encoder.normalize(embedded, 'embeddings.LayerNorm'), 'mask');
  const counted = layers.apply('CastLike', [layers.apply('Unsqueeze', ['mask', layers.integers(1)]), tokens]);
  const sum = layers.apply('Flatten', [layers.apply('MatMul', [counted, tokens])]);
  return layers.toOnnx(
    ['ids', 'mask'].map((name) => ({ name, shape: ['texts', 'tokens'], isInteger: true })),
    { embedding: layers.apply('LpNormalization', [sum]) },
  );
}
