import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '@forage/platform';
import * as z from 'zod';

/** Each worker holds its own copy of the network, so a large machine does not get one for every core unasked. */
const MAX_DEFAULT_WORKERS = 8;

export const VISION_SETTINGS = z.object({
  visionModel: z
    .string()
    .default('resnet18')
    .describe('A built-in vision model (`resnet18`, `mobilenetv4-small`), or the path of a manifest.'),
  modelFolder: z
    .string()
    .optional()
    .describe('Where built-in models are read from and fetched to; `~/.cache/forage/models` when unset.'),
  modelHub: z
    .url({ protocol: /^https?$/ })
    .default('https://huggingface.co')
    .describe('The hub, or a mirror of it, that built-in models are fetched from.'),
  visionProvider: z
    .enum(['cpu', 'cuda', 'tensorrt', 'coreml', 'dml', 'webgpu'])
    .default('cpu')
    .describe("ONNX Runtime's execution provider."),
  visionWorkers: z.coerce
    .number()
    .int()
    .min(1)
    .max(256)
    .optional()
    .describe(
      `How many images are worked on at once; one for each core, up to ${MAX_DEFAULT_WORKERS}, when unset.`,
    ),
});

export type VisionSettings = Required<z.output<typeof VISION_SETTINGS>>;

export function readVisionSettings(overrides: Partial<VisionSettings> = {}): VisionSettings {
  const {
    modelFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'forage', 'models'),
    visionWorkers = Math.min(availableParallelism(), MAX_DEFAULT_WORKERS),
    ...others
  } = readConfig(VISION_SETTINGS, overrides);
  return { ...others, modelFolder, visionWorkers };
}
