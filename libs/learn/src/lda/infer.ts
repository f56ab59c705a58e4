import { type Bag, smoothed } from './bag.ts';

const PASSES = 20;

/**
 * A new document's share of each topic, by CVB0 (Asuncion et al. 2009). A word does not vouch for its own
 * topic, so a document of a few words stays as uncertain as it should.
 * @param topics For each topic, the probability of each word.
 */
export function inferTopics(
  { words, counts }: Bag,
  topics: Float64Array[],
  documentPrior: number,
): Float64Array {
  const topicCount = topics.length;
  const totals = new Float64Array(topicCount);
  const beliefs = new Float64Array(words.length * topicCount);
  const weights = new Float64Array(topicCount);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let at = 0; at < words.length; at++) {
      const row = at * topicCount;
      const own = Math.min(1, counts[at]);
      let sum = 0;
      for (let topic = 0; topic < topicCount; topic++) {
        // The first pass looks at each word alone, so that the order of the words favors no topic.
        const others = pass === 0 ? 0 : Math.max(0, totals[topic] - own * beliefs[row + topic]);
        sum += weights[topic] = (others + documentPrior) * topics[topic][words[at]];
      }
      for (let topic = 0; topic < topicCount; topic++) {
        const belief = weights[topic] / sum;
        totals[topic] += counts[at] * (belief - beliefs[row + topic]);
        beliefs[row + topic] = belief;
      }
    }
  }
  return smoothed(totals, documentPrior);
}
