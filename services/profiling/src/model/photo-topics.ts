// Shares each photo out among its spot's topics, which gives a topic its sample photos and its concepts.
import type { WordSets } from '@forage/api';
import { type Contributors, hasWords, leaders, wordsOf } from '@forage/content';
import { type Lda, smoothed } from '@forage/learn/lda';
import type { Columns } from '@forage/snapshot';
import { WORD_PRIOR } from './parameters.ts';

const MIN_SHARE = 0.05;

/** The photos that have a part in a topic. */
export interface TopicPhotos {
  rows: number[];
  /** For each of `rows`, the topic's share of its words. */
  shares: number[];
}

export function photosByTopic(
  { topicWords, documentTopics }: Lda,
  sets: Columns<WordSets>,
  contributors: Contributors,
): TopicPhotos[] {
  const probabilities = topicWords.map((counts) => smoothed(counts, WORD_PRIOR));
  const photos = topicWords.map((): TopicPhotos => ({ rows: [], shares: [] }));
  contributors.rowsBySpot.forEach((rows, spot) => {
    const mixture = documentTopics[spot];
    const topics = leaders(mixture).filter((topic) => mixture[topic] >= MIN_SHARE);
    for (const row of rows.filter((each) => hasWords(sets, each))) {
      const words = wordsOf(sets, row);
      const shares = topics.map(() => 0);
      for (const word of words) {
        let sum = 0;
        for (const topic of topics) sum += mixture[topic] * probabilities[topic][word];
        for (let slot = 0; slot < topics.length; slot++) {
          shares[slot] += (mixture[topics[slot]] * probabilities[topics[slot]][word]) / sum / words.length;
        }
      }
      topics.forEach((topic, slot) => {
        if (shares[slot] < MIN_SHARE) return;
        photos[topic].rows.push(row);
        photos[topic].shares.push(shares[slot]);
      });
    }
  });
  return photos;
}

/** A topic's votes for each concept, where a photographer gives each at most one. */
export function conceptVotes(
  { rows, shares }: TopicPhotos,
  concepts: Columns<WordSets>,
  { ofRow }: Contributors,
): Float64Array {
  const votes = new Float64Array(concepts.vocabularySize);
  const given = new Map<number, number>();
  rows.forEach((row, index) => {
    for (const concept of wordsOf(concepts, row)) {
      const key = ofRow[row] * concepts.vocabularySize + concept;
      const before = given.get(key) ?? 0;
      if (shares[index] <= before) continue;
      votes[concept] += shares[index] - before;
      given.set(key, shares[index]);
    }
  });
  return votes;
}
