import { findFile, type HubFile, type HubOptions, obtainFile } from '../network/hub-file.ts';

/** Its number rises when the same text would get another vector, such as after a change to the readings. */
export const TEXT_MODEL_ID = 'multilingual-minilm@1';

export const TEXT_REPOSITORY = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';

const SOURCE = {
  repository: TEXT_REPOSITORY,
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
};
const TOKENIZER: HubFile = {
  ...SOURCE,
  name: 'tokenizer.json',
  sizeBytes: 9_081_518,
  sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
};
const WEIGHTS: HubFile = {
  ...SOURCE,
  name: 'model.safetensors',
  sizeBytes: 470_641_600,
  sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
};

export interface TextFiles {
  tokenizerPath: string;
  weightsPath: string;
}

/** Undefined unless this machine has the model whole. */
export async function findTextFiles(options: HubOptions): Promise<TextFiles | undefined> {
  const tokenizerPath = await findFile(TOKENIZER, options);
  const weightsPath = tokenizerPath && (await findFile(WEIGHTS, options));
  return weightsPath ? { tokenizerPath, weightsPath } : undefined;
}

export async function obtainTextFiles(options: HubOptions): Promise<TextFiles> {
  return {
    tokenizerPath: await obtainFile(TOKENIZER, options),
    weightsPath: await obtainFile(WEIGHTS, options),
  };
}
