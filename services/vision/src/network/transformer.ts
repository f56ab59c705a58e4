// The encoder of Vaswani et al., 2017. Its tensors have the shape [sequences, tokens, width].
import type { Layers } from './layers.ts';

/** Names of layers, as PyTorch has them after a block's own name. */
export interface AttentionNames {
  query: string;
  key: string;
  value: string;
  output: string;
}

/** What sets one family of encoders apart from another. */
export interface Transformer {
  /** Block 3 is named `${blocks}.3`. */
  blocks: string;
  attention: AttentionNames;
  attentionNorm: string;
  feedForward: { widen: string; narrow: string };
  feedForwardNorm: string;
  /** Whether each part's input is normalized, as in ViT, or the sum after it, as in BERT. */
  normalizesFirst: boolean;
  /** GELU, exact or approximated by tanh. */
  activation: 'Gelu' | 'FastGelu';
  headCount: number;
  epsilon: number;
}

export class Encoder {
  constructor(
    private readonly layers: Layers,
    private readonly family: Transformer,
  ) {}

  /** @param mask Integers of the shape [sequences, tokens], 0 for padding that no token may attend to. */
  encode(embedded: string, mask = ''): string {
    const { blocks, attentionNorm, feedForwardNorm } = this.family;
    let flow = embedded;
    for (let index = 0; this.layers.has(`${blocks}.${index}.${attentionNorm}`); index++) {
      const block = `${blocks}.${index}`;
      flow = this.residual(flow, `${block}.${attentionNorm}`, (input) =>
        this.attend(input, input, block, mask),
      );
      flow = this.residual(flow, `${block}.${feedForwardNorm}`, (input) => this.feedForward(input, block));
    }
    return flow;
  }

  attend(queries: string, tokens: string, block: string, mask = ''): string {
    const { layers } = this;
    const { attention, headCount } = this.family;
    const query = layers.dense(queries, `${block}.${attention.query}`);
    const [key, value] = [attention.key, attention.value].map((name) =>
      layers.dense(tokens, `${block}.${name}`),
    );
    const mixed = layers.apply('com.microsoft:MultiHeadAttention', [query, key, value, '', mask], {
      num_heads: headCount,
    });
    return layers.dense(mixed, `${block}.${attention.output}`);
  }

  feedForward(input: string, block: string): string {
    const { layers } = this;
    const { feedForward, activation } = this.family;
    const wide = layers.dense(input, `${block}.${feedForward.widen}`);
    return layers.dense(
      layers.apply(`com.microsoft:${activation}`, [wide]),
      `${block}.${feedForward.narrow}`,
    );
  }

  residual(input: string, norm: string, part: (input: string) => string): string {
    const add = (change: string): string => this.layers.apply('Add', [input, change]);
    return this.family.normalizesFirst
      ? add(part(this.normalize(input, norm)))
      : this.normalize(add(part(input)), norm);
  }

  normalize(input: string, norm: string): string {
    return this.layers.normalize(input, norm, this.family.epsilon);
  }
}
