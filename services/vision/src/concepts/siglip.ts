// Zhai et al., 2023: two encoders that bring an image and a phrase close together when the phrase describes it.
import { Layers, type Precision } from '../network/layers.ts';
import { readSafetensors, type Weight } from '../network/safetensors.ts';
import { Encoder, type Transformer } from '../network/transformer.ts';
import { DIMENSIONS } from './concept-model.ts';

export const SIDE_PIXELS = 224;
export const PHRASE_TOKENS = 64;
const PATCH_PIXELS = 16;

const SIGLIP: Transformer = {
  blocks: 'encoder.layers',
  attention: {
    query: 'self_attn.q_proj',
    key: 'self_attn.k_proj',
    value: 'self_attn.v_proj',
    output: 'self_attn.out_proj',
  },
  attentionNorm: 'layer_norm1',
  feedForward: { widen: 'mlp.fc1', narrow: 'mlp.fc2' },
  feedForwardNorm: 'layer_norm2',
  normalizesFirst: true,
  activation: 'FastGelu',
  headCount: 12,
  epsilon: 1e-6,
};

/** `image` is [1, side, side, 3], from -1 to 1. `embedding` has a length of 1. */
export function imageGraph(weightsPath: string, precision: Precision): Uint8Array {
  const weights = readSafetensors(weightsPath, 'vision_model.');
  nameHeadLikeBlock(weights);
  const layers = new Layers(weights, precision);
  const encoder = new Encoder(layers, SIGLIP);
  const planes = layers.apply('Transpose', ['image'], { perm: [0, 3, 1, 2] });
  const filters = ['weight', 'bias'].map((part) => layers.weight(`embeddings.patch_embedding.${part}`));
  const grid = layers.apply('Conv', [planes, ...filters], { strides: [PATCH_PIXELS, PATCH_PIXELS] });
  const columns = layers.apply('Reshape', [grid, layers.integers(1, DIMENSIONS, -1)]);
  const patches = layers.apply('Transpose', [columns], { perm: [0, 2, 1] });
  const tokens = encoder.normalize(encoder.encode(positioned(layers, patches)), 'post_layernorm');
  const attended = encoder.attend(layers.weight('head.probe'), tokens, 'head');
  const pooled = encoder.residual(attended, 'head.layernorm', (input) => encoder.feedForward(input, 'head'));
  return layers.toOnnx([{ name: 'image', shape: [1, SIDE_PIXELS, SIDE_PIXELS, 3] }], {
    embedding: layers.apply('LpNormalization', [pooled]),
  });
}

/** `ids` is [1, tokens], padding included, since the model was trained to read its last token. */
export function phraseGraph(weightsPath: string, precision: Precision): Uint8Array {
  const layers = new Layers(readSafetensors(weightsPath, 'text_model.'), precision);
  const encoder = new Encoder(layers, SIGLIP);
  const tokens = encoder.encode(positioned(layers, layers.lookUp('ids', 'embeddings.token_embedding')));
  const last = layers.apply('Gather', [tokens, layers.integers(-1)], { axis: 1 });
  const pooled = layers.dense(encoder.normalize(last, 'final_layer_norm'), 'head');
  return layers.toOnnx([{ name: 'ids', shape: [1, PHRASE_TOKENS], isInteger: true }], {
    embedding: layers.apply('LpNormalization', [pooled]),
  });
}

function positioned(layers: Layers, tokens: string): string {
  return layers.apply('Add', [tokens, layers.weight('embeddings.position_embedding.weight')]);
}

/** PyTorch's `MultiheadAttention` keeps its three projections in one tensor. */
function nameHeadLikeBlock(weights: Map<string, Weight>): void {
  const { query, key, value, output } = SIGLIP.attention;
  for (const part of ['weight', 'bias']) {
    const { shape, values } = weights.get(`head.attention.in_proj_${part}`)!;
    const size = values.length / 3;
    [query, key, value].forEach((name, index) =>
      weights.set(`head.${name}.${part}`, {
        shape: shape.with(0, DIMENSIONS),
        values: values.subarray(index * size, (index + 1) * size),
      }),
    );
    weights.set(`head.${output}.${part}`, weights.get(`head.attention.out_proj.${part}`)!);
  }
}
