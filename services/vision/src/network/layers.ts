import { TENSOR_NAMES } from './manifest.ts';
import { encodeOnnx, type OnnxNode } from './onnx-file.ts';
import type { Weight } from './safetensors.ts';

/** Lays out a network over PyTorch's weights. Each method takes and returns the name of a tensor. */
export class Layers {
  readonly #nodes: OnnxNode[] = [];
  readonly #used = new Map<string, Weight>();

  constructor(private readonly weights: Map<string, Weight>) {}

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
    const flat = this.apply('Flatten', [input]);
    return this.apply('Gemm', [flat, ...this.#weightsOf(layer, 'weight', 'bias')], { transB: 1 });
  }

  toOnnx(outputs: { features: string; logits: string }, sidePixels: number): Uint8Array {
    const names = (['features', 'logits'] as const).map((name) => ({
      operator: 'Identity',
      inputs: [outputs[name]],
      output: TENSOR_NAMES[name],
      attributes: {},
    }));
    return encodeOnnx({
      input: { name: TENSOR_NAMES.input, shape: [1, 3, sidePixels, sidePixels] },
      outputs: names.map(({ output }) => output),
      nodes: [...this.#nodes, ...names],
      weights: this.#used,
    });
  }

  #weightsOf(layer: string, ...parts: string[]): string[] {
    const names = parts.map((part) => `${layer}.${part}`);
    for (const name of names) this.#used.set(name, this.weights.get(name)!);
    return names;
  }
}
