import { readFile } from 'node:fs/promises';
import { ForageError } from '@forage/api';
import * as z from 'zod';

/** The names of a written graph's input and outputs. */
export const TENSOR_NAMES = { input: 'image', features: 'features', logits: 'logits' };

const perChannel = (value: z.ZodNumber): z.ZodType<number[]> => z.array(value).length(3);

/** How to feed a network and where to find its results. The defaults are those of most ImageNet models. */
export const INTERFACE = z.strictObject({
  sidePixels: z.int().min(32).max(1024).default(224),
  mean: perChannel(z.number()).default([0.485, 0.456, 0.406]),
  deviation: perChannel(z.number().positive()).default([0.229, 0.224, 0.225]),
  input: z.string().default(TENSOR_NAMES.input),
  features: z.string().default(TENSOR_NAMES.features),
  logits: z.string().default(TENSOR_NAMES.logits),
});

const MANIFEST = INTERFACE.extend({ onnx: z.string().min(1), labels: z.string().min(1) });

export type NetworkInterface = z.output<typeof INTERFACE>;

export const MODEL_REPLACED = 'its files have changed, so vision must be restarted';

export function invalidModel(fault: string): ForageError {
  const message = `The vision model cannot be used (${fault}); check FORAGE_VISION_MODEL and FORAGE_VISION_PROVIDER.`;
  return new ForageError('FAILED_PRECONDITION', 'INVALID_MODEL', message);
}

export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readFile(path));
}

export async function readManifest(path: string): Promise<z.output<typeof MANIFEST>> {
  const { data, error } = MANIFEST.safeParse(JSON.parse(await readText(path)));
  if (data) return data;
  throw new Error(error.issues.map((issue) => [...issue.path, issue.message].join(': ')).join('; '));
}
