import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { checksumOfFile } from './hub-file.ts';
import { Layers } from './layers.ts';
import { invalidModel, MODEL_REPLACED, TENSOR_NAMES } from './manifest.ts';
import { BUILT_IN_MODELS, type NetworkSource } from './models.ts';
import { readSafetensors } from './safetensors.ts';
import { openSession, tensorOf } from './session.ts';

/** Channel after channel, each row after row. */
export interface FeatureMap {
  channels: number;
  height: number;
  width: number;
  values: Float32Array;
}

export function builtInOnnx({ path, builtIn, sidePixels }: NetworkSource): Uint8Array {
  const layers = new Layers(readSafetensors(path));
  const image = { name: TENSOR_NAMES.input, shape: [1, 3, sidePixels, sidePixels] };
  return layers.toOnnx([image], BUILT_IN_MODELS[builtIn!].architecture(layers, image.name));
}

/** A network in ONNX Runtime, on one thread. Running it blocks, so it belongs in a worker. */
export class Network {
  private constructor(
    readonly source: NetworkSource,
    private readonly session: InferenceSession,
    private readonly input: Tensor,
  ) {}

  /** Tries the network once, so that a fault of the model is never taken for a fault of an image. */
  static async load(source: NetworkSource, provider: string): Promise<Network> {
    const side = source.sidePixels;
    try {
      if ((await checksumOfFile(source.path)) !== source.sha256) throw new Error(MODEL_REPLACED);
      const session = await openSession(source.builtIn ? builtInOnnx(source) : source.path, provider);
      const input = await tensorOf(new Float32Array(3 * side * side), [1, 3, side, side]);
      const network = new Network(source, session, input);
      await network.run(new Uint8Array(3 * side * side));
      return network;
    } catch (error) {
      throw invalidModel((error as Error).message.trim());
    }
  }

  /** @param rgb A square of `sidePixels`, three bytes a pixel. */
  async run(rgb: Uint8Array): Promise<{ features: FeatureMap; logits: Float32Array }> {
    const { source } = this;
    const planes = this.input.data as Float32Array;
    const pixelCount = rgb.length / 3;
    for (let channel = 0; channel < 3; channel++) {
      const scale = 1 / (255 * source.deviation[channel]);
      const shift = source.mean[channel] / source.deviation[channel];
      for (let pixel = 0; pixel < pixelCount; pixel++) {
        planes[channel * pixelCount + pixel] = scale * rgb[3 * pixel + channel] - shift;
      }
    }
    const outputs = await this.session.run({ [source.input]: this.input }, [source.features, source.logits]);
    const { [source.features]: map, [source.logits]: logits } = outputs;
    if (map.dims.length !== 4 || map.type !== 'float32') {
      throw new Error(`"${source.features}" must be floats of the shape [1, channels, height, width]`);
    }
    if (logits.size !== source.labels.length || logits.type !== 'float32') {
      throw new Error(`"${source.logits}" must be one float for each of the ${source.labels.length} labels`);
    }
    const [, channels, height, width] = map.dims;
    const features = { channels, height, width, values: map.data as Float32Array };
    return { features, logits: logits.data as Float32Array };
  }
}
