import { type Bag, dot, total } from './bag.ts';

/** A topic below this share of a document leaves it, until a review lets it back in. */
const MIN_SHARE = 0.004;
const ENTRY_SHARE = 0.03;
const ENTRIES_PER_REVIEW = 3;

/** The few topics that one document uses. A small prior keeps them few, so a pass costs little. */
export class DocumentState {
  readonly length: number;
  /** For each word, its count over its probability under the present mixture. */
  readonly #ratios: Float64Array;

  constructor(
    private readonly bag: Bag,
    public topics: number[],
    public shares: number[],
  ) {
    this.length = total(bag.counts);
    this.#ratios = new Float64Array(bag.words.length);
  }

  /** One step of EM: shares the words out among the topics, adds them to `tallies`, and updates the shares. */
  step(probabilities: Float64Array[], tallies: Float64Array[]): void {
    const { words } = this.bag;
    const { topics, shares } = this;
    const ratios = this.#explain(probabilities);
    let kept = 0;
    for (let slot = 0; slot < topics.length; slot++) {
      const share = shares[slot];
      const probability = probabilities[topics[slot]];
      const tally = tallies[topics[slot]];
      let count = 0;
      for (let at = 0; at < words.length; at++) {
        const part = share * probability[words[at]] * ratios[at];
        tally[words[at]] += part;
        count += part;
      }
      if (count <= MIN_SHARE * this.length) continue;
      topics[kept] = topics[slot];
      shares[kept++] = count / this.length;
    }
    topics.length = shares.length = kept;
  }

  /** Lets in the unused topics that would raise the likelihood most: those whose gradient exceeds the length. */
  review(probabilities: Float64Array[]): void {
    const ratios = this.#explain(probabilities);
    const gradients = probabilities.map((probability, topic) =>
      this.topics.includes(topic) ? 0 : dot(this.bag.words, ratios, probability),
    );
    const entering = [...gradients.keys()]
      .filter((topic) => gradients[topic] > this.length)
      .sort((first, second) => gradients[second] - gradients[first])
      .slice(0, ENTRIES_PER_REVIEW);
    this.topics.push(...entering);
    this.shares.push(...entering.map(() => ENTRY_SHARE));
  }

  #explain(probabilities: Float64Array[]): Float64Array {
    const { words, counts } = this.bag;
    const ratios = this.#ratios.fill(0);
    for (let slot = 0; slot < this.topics.length; slot++) {
      const share = this.shares[slot];
      const probability = probabilities[this.topics[slot]];
      for (let at = 0; at < words.length; at++) ratios[at] += share * probability[words[at]];
    }
    for (let at = 0; at < words.length; at++) ratios[at] = counts[at] / ratios[at];
    return ratios;
  }
}
