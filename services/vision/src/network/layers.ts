import { quantizeRows, transpose } from './matrices.ts';
import { encodeOnnx, type OnnxInput, type OnnxNode } from './onnx-file.ts';
import type { Weight } from './safetensors.ts';

const BLOCK_SIZE = 128;

/**
 * How `dense` multiplies. `bytes` is the fastest, with one scale for all of its input. `blocks` of bytes have a scale
 * each, so a few outlying numbers do not drown the others.
 */
export type Precision = 'floats' | 'bytes' | 'blocks';

/** Lays out a network over PyTorch's weights. Each method takes and returns the name of a tensor. */
export class Layers {
  readonly #nodes: OnnxNode[] = [];
  readonly #used = new Map<string, Weight>();

  constructor(
    private readonly weights: Map<string, Weight>,
    private readonly precision: Precision = 'floats',
  ) {}

  has(layer: string): boolean {
    return this.weights.has(`${layer}.weight`);
  }

  apply(operator: string, inputs: string[], attributes: OnnxNode['attributes'] = {}): string {
    const output = `${operator}_${this.#nodes.length}`;
    this.#nodes.push({ operator, inputs, output, attributes });
    return output;
  }

  relu(input: string): string {
    return this.apply('Relu', [input]);
  }

  /** A padded convolution and its batch normalization, which ONNX Runtime fuses. */
  convolve(input: string, convolution: string, normalization: string, stride = 1): string {
    const [outputChannels, channelsPerGroup, side] = this.weights.get(`${convolution}.weight`)!.shape;
    const convolved = this.apply('Conv', [input, ...this.#weightsOf(convolution, 'weight')], {
      group: channelsPerGroup === 1 ? outputChannels : 1,
      strides: [stride, stride],
      pads: Array.from({ length: 4 }, () => side >> 1),
    });
    const statistics = this.#weightsOf(normalization, 'weight', 'bias', 'running_mean', 'running_var');
    return this.apply('BatchNormalization', [convolved, ...statistics]);
  }

  linear(input: string, layer: string): string {
    return this.dense(this.apply('Flatten', [input]), layer);
  }

  /** PyTorch's `Linear`, along the last axis. */
  dense(input: string, layer: string): string {
    const matrix = this.weights.get(`${layer}.weight`)!;
    const bias = this.weight(`${layer}.bias`);
    if (this.precision === 'floats')
      return this.apply('Add', [this.apply('MatMul', [input, this.constant(transpose(matrix))]), bias]);
    if (this.precision === 'bytes') {
      // Without VNNI, x86 adds two products in 16 bits. Larger weights could overflow that.
      const { bytes, scales } = quantizeRows(matrix, 64);
      const factors = [this.constant(transpose(bytes)), this.constant(scales)];
      return this.apply('com.microsoft:DynamicQuantizeMatMul', [input, ...factors, '', bias]);
    }
    const [N, K] = matrix.shape;
    const { bytes, scales } = quantizeRows(
      { shape: [(N * K) / BLOCK_SIZE, BLOCK_SIZE], values: matrix.values },
      127,
    );
    const unsigned = new Uint8Array(bytes.values.buffer).map((byte) => byte + 128);
    const blocks = this.constant({ shape: [N, K / BLOCK_SIZE, BLOCK_SIZE], values: unsigned });
    const format = { N, K, bits: 8, block_size: BLOCK_SIZE, accuracy_level: 4 };
    return this.apply(
      'com.microsoft:MatMulNBits',
      [input, blocks, this.constant(scales), '', '', bias],
      format,
    );
  }

  /** PyTorch's `LayerNorm`. */
  normalize(input: string, layer: string, epsilon: number): string {
    return this.apply('LayerNormalization', [input, ...this.#weightsOf(layer, 'weight', 'bias')], {
      epsilon,
    });
  }

  /** PyTorch's `Embedding`. */
  lookUp(indices: string, layer: string): string {
    return this.apply('Gather', [this.weight(`${layer}.weight`), indices]);
  }

  weight(name: string): string {
    this.#used.set(name, this.weights.get(name)!);
    return name;
  }

  constant(value: Weight): string {
    const name = `constant_${this.#used.size}`;
    this.#used.set(name, value);
    return name;
  }

  /** A list of sizes or axes, as some operators take them. */
  integers(...values: number[]): string {
    return this.constant({ shape: [values.length], values: BigInt64Array.from(values, BigInt) });
  }

  /** @param outputs Tensors, by the names that callers ask for. */
  toOnnx(inputs: OnnxInput[], outputs: Record<string, string>): Uint8Array {
    const names = Object.entries(outputs).map(([output, tensor]) => ({
      operator: 'Identity',
      inputs: [tensor],
      output,
      attributes: {},
    }));
    const nodes = [...this.#nodes, ...names];
    return encodeOnnx({ inputs, outputs: Object.keys(outputs), nodes, weights: this.#used });
  }

  #weightsOf(layer: string, ...parts: string[]): string[] {
    return parts.map((part) => this.weight(`${layer}.${part}`));
  }
}
