import { createHash } from 'node:crypto';
import { basename, dirname, resolve } from 'node:path';
import { type Architecture, mobileNetV4, resNet } from './architectures.ts';
import { checksumOfFile, type HubFile, type HubOptions, obtainFile } from './hub-file.ts';
import { INTERFACE, invalidModel, type NetworkInterface, readManifest, readText } from './manifest.ts';

/** Rises when the same network would give other embeddings, such as after a change to the superpixels. */
const RECIPE_VERSION = 1;

export const BUILT_IN_MODELS: Record<string, { architecture: Architecture; weights: HubFile }> = {
  'mobilenetv4-small': {
    architecture: mobileNetV4,
    weights: {
      repository: 'timm/mobilenetv4_conv_small.e2400_r224_in1k',
      revision: '331fb803779522b685cf942e15f914fb6741c1eb',
      name: 'model.safetensors',
      sizeBytes: 15_223_016,
      sha256: '7a7102ec18f62bbfb555b6fe829bbb5af749516b84174926c29ffdfdfc03aec4',
    },
  },
  resnet18: {
    architecture: resNet,
    weights: {
      repository: 'timm/resnet18.a1_in1k',
      revision: '491b427b45c94c7fb0e78b5474cc919aff584bbf',
      name: 'model.safetensors',
      sizeBytes: 46_807_446,
      sha256: '80c49dee3da4822c009c5a7fe591e9223c5a2cfcf95a4067ca4dfb5a7b89c612',
    },
  },
};

/** timm's repositories do not name ImageNet's classes. This one does, in the same order. */
const IMAGENET_LABELS: HubFile = {
  repository: 'microsoft/resnet-50',
  revision: '34c2154c194f829b11125337b98c8f5f9965ff19',
  name: 'config.json',
  sizeBytes: 69_556,
  sha256: 'a1be0f56d516d0b55f9844ce0fbfe5fb359195cba6c6c102d41ae6c202c84d5e',
};

/** All that a worker needs to load a network. */
export interface NetworkSource extends NetworkInterface {
  /** An ONNX file, or the weights of the built-in model. */
  path: string;
  sha256: string;
  builtIn?: string;
  labels: string[];
}

export interface VisionModel {
  /** Differs whenever the embeddings or concepts could. */
  modelId: string;
  /** Fetches whatever the model folder lacks. */
  obtain(options: HubOptions): Promise<NetworkSource>;
}

/** Identifies a built-in model or a manifest, without fetching or loading a network. */
export async function findModel(nameOrPath: string): Promise<VisionModel> {
  if (Object.hasOwn(BUILT_IN_MODELS, nameOrPath)) return builtInModel(nameOrPath);
  try {
    return await ownModel(nameOrPath);
  } catch (error) {
    throw invalidModel((error as Error).message);
  }
}

function builtInModel(name: string): VisionModel {
  const { weights } = BUILT_IN_MODELS[name];
  return {
    modelId: modelIdOf(name, weights.sha256),
    async obtain(options) {
      const path = await obtainFile(weights, options);
      const config = await readText(await obtainFile(IMAGENET_LABELS, options));
      const { id2label } = JSON.parse(config) as { id2label: Record<number, string> };
      const labels = Object.values(id2label).map((synonyms) => synonyms.split(',')[0]);
      return { ...INTERFACE.parse({}), path, sha256: weights.sha256, builtIn: name, labels };
    },
  };
}

async function ownModel(manifestPath: string): Promise<VisionModel> {
  const { onnx, labels: labelFile, ...networkInterface } = await readManifest(manifestPath);
  const path = resolve(dirname(manifestPath), onnx);
  const labels = (await readText(resolve(dirname(manifestPath), labelFile))).trim().split(/\s*[\r\n]\s*/);
  const sha256 = await checksumOfFile(path);
  return {
    modelId: modelIdOf(basename(path, '.onnx'), [sha256, networkInterface, labels]),
    obtain: async () => ({ ...networkInterface, path, sha256, labels }),
  };
}

export function modelIdOf(name: string, identity: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify([RECIPE_VERSION, identity]));
  return `${name}@${hash.digest('hex').slice(0, 12)}`;
}
