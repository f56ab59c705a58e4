import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '@forage/platform';
import * as z from 'zod';
import { MAX_EXTRA_PHRASES, parseEntries } from './concepts/vocabulary.ts';
import { BUILT_IN_MODELS } from './network/models.ts';

/** Each worker holds its own copy of the network, so a large machine does not get one for every core unasked. */
const MAX_DEFAULT_WORKERS = 8;

export const VISION_SETTINGS = z.object({
  visionModel: z
    .string()
    .default('resnet18')
    .describe('A built-in vision model (`resnet18`, `mobilenetv4-small`), or the path of a manifest.'),
  conceptModel: z
    .enum(['siglip', 'none'])
    .optional()
    .describe(
      "What names the subjects of images. `none` keeps the vision model's labels, and is the default with a manifest.",
    ),
  extraConcepts: z
    .string()
    .refine(
      (entries) => (parseEntries(entries)?.length ?? Infinity) <= MAX_EXTRA_PHRASES,
      `Give up to ${MAX_EXTRA_PHRASES} phrases, as LABEL or LABEL: PHRASE; PHRASE, with commas between the entries`,
    )
    .optional()
    .describe('More concepts, in English, such as `trullo: a white hut with a conical roof, gondola`.'),
  conceptSample: z.coerce
    .number()
    .int()
    .min(10)
    .default(5000)
    .describe("About how many of a site's images the concept model sees."),
  textModel: z
    .enum(['multilingual-minilm', 'none'])
    .default('multilingual-minilm')
    .describe('What compares tags and interests by meaning. With `none` they are compared by spelling.'),
  modelFolder: z
    .string()
    .optional()
    .describe(
      'Where built-in models are read from and fetched to; when unset, `$HF_HOME/forage`, or else `~/.cache/forage/models`.',
    ),
  modelHub: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe(
      'The hub, or a mirror of it, that built-in models are fetched from; when unset, `HF_ENDPOINT`, or else `https://huggingface.co`.',
    ),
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

export interface VisionSettings extends Required<z.output<typeof VISION_SETTINGS>> {
  /** Where Hugging Face's own clients keep their files. It is only read. */
  hubCache: string;
  hubToken?: string;
}

export function readVisionSettings(
  overrides: Partial<VisionSettings> = {},
  environment: NodeJS.ProcessEnv = process.env,
): VisionSettings {
  const { HF_ENDPOINT, HF_HOME, HF_TOKEN, XDG_CACHE_HOME } = environment;
  const cache = XDG_CACHE_HOME || join(homedir(), '.cache');
  const given = readConfig(VISION_SETTINGS, overrides, environment);
  const {
    modelFolder = HF_HOME ? join(HF_HOME, 'forage') : join(cache, 'forage', 'models'),
    modelHub = HF_ENDPOINT || 'https://huggingface.co',
    visionWorkers = Math.min(availableParallelism(), MAX_DEFAULT_WORKERS),
    conceptModel = Object.hasOwn(BUILT_IN_MODELS, given.visionModel) ? 'siglip' : 'none',
    extraConcepts = '',
  } = given;
  const hubCache = join(HF_HOME || join(cache, 'huggingface'), 'hub');
  return {
    ...given,
    conceptModel,
    extraConcepts,
    modelFolder,
    modelHub,
    visionWorkers,
    hubCache,
    hubToken: HF_TOKEN,
  };
}
