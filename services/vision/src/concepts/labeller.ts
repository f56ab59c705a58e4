import { type Concept, Flaw } from '@forage/api';
import { likeliestConcepts } from '../network/softmax.ts';
import { DIMENSIONS } from './concept-model.ts';
import type { Phrase } from './vocabulary.ts';

/** The weights `logit_scale`, as a factor, and `logit_bias`. */
const [LOGIT_SCALE, LOGIT_BIAS] = [117.3308, -12.9324];
/** A label has to beat this log-odds too, since some label is always the nearest. */
const UNSURE_LOGIT = -7;
const LEAST_SCORE = 0.2;
const POSED_LABELS = new Set(['portrait', 'wedding']);
const FLAT_LABELS = new Set(['screenshot', 'document', 'map', 'drawing']);
const LEAST_FLAT_SCORE = 0.4;

export interface Labels {
  concepts: Concept[];
  flaw: Flaw;
}

/** Names what an image shows, by how near its embedding is to those of the vocabulary's phrases. */
export class Labeller {
  constructor(
    private readonly vocabulary: Phrase[],
    private readonly phraseEmbeddings: Float32Array,
  ) {}

  label(embedding: Int8Array, isBlurred: boolean): Labels {
    const { vocabulary, phraseEmbeddings } = this;
    const scale = LOGIT_SCALE / Math.hypot(...embedding);
    const logits = vocabulary.map(({ prior }, phrase) => {
      let product = 0;
      for (let at = 0; at < DIMENSIONS; at++)
        product += embedding[at] * phraseEmbeddings[phrase * DIMENSIONS + at];
      return scale * product + LOGIT_BIAS + Math.log(prior);
    });
    const likeliest = likeliestConcepts(Float32Array.of(...logits, UNSURE_LOGIT), [
      ...vocabulary.map(({ label }) => label),
      '',
    ]);
    const concepts = likeliest[0].label
      ? likeliest.filter(({ label, score }) => label && score >= LEAST_SCORE)
      : [];
    const flatScore = likeliest.reduce(
      (sum, { label, score }) => sum + (FLAT_LABELS.has(label) ? score : 0),
      0,
    );
    if (concepts.some(({ label }) => POSED_LABELS.has(label))) return { concepts, flaw: Flaw.PORTRAIT };
    if (flatScore >= LEAST_FLAT_SCORE) return { concepts, flaw: Flaw.SCREENSHOT };
    return { concepts, flaw: isBlurred ? Flaw.BLUR : Flaw.UNSPECIFIED };
  }
}
