import type { HubFile } from '../network/hub-file.ts';
import { modelIdOf } from '../network/models.ts';
import type { VisionSettings } from '../settings.ts';
import { type Phrase, vocabularyWith } from './vocabulary.ts';

/** Rises when the same embedding would give other concepts or another flaw. */
const LABELLING_VERSION = 1;

const SIGLIP = {
  repository: 'google/siglip-base-patch16-224',
  revision: '7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed',
};
export const WEIGHTS: HubFile = {
  ...SIGLIP,
  name: 'model.safetensors',
  sizeBytes: 812_672_320,
  sha256: '2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8',
};
export const TOKENIZER: HubFile = {
  ...SIGLIP,
  name: 'tokenizer.json',
  sizeBytes: 2_399_357,
  sha256: 'c6e405cb7c670d56636a9402c81023a55bc6c3c53d89cf02b92f5c5005bfe920',
};

export const DIMENSIONS = 768;
/** Names an image's embedding, which outlasts a change of vocabulary. */
export const EMBEDDING_ID = modelIdOf('siglip-embedding', WEIGHTS.sha256);

export interface ConceptModel {
  /** Differs whenever an image's concepts could. */
  modelId: string;
  vocabulary: Phrase[];
  /** About how many of a site's images a build shows it. */
  sampleSize: number;
}

/** Identifies the model without fetching it. Undefined where concepts are the vision model's own labels. */
export function findConceptModel(settings: VisionSettings): ConceptModel | undefined {
  const { conceptModel: name, extraConcepts, conceptSample } = settings;
  if (name === 'none') return undefined;
  const vocabulary = vocabularyWith(extraConcepts);
  const modelId = modelIdOf(name, [WEIGHTS.sha256, LABELLING_VERSION, vocabulary]);
  return { modelId, vocabulary, sampleSize: conceptSample };
}
