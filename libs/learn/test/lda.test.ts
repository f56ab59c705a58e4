import { Random } from '@forage/random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bagOf, fitLda, inferTopics, smoothed, total } from '../src/lda/index.ts';

const PRIORS = { documentPrior: 0.02, wordPrior: 0.02 };
const bag = (counts: Record<number, number>) =>
  bagOf(new Map(Object.entries(counts).map(([word, count]) => [Number(word), count])));

/** Griffiths and Steyvers' bars: each topic is a row or a column of a 5 by 5 grid, so every word is in two. */
const BARS = [0, 1, 2, 3, 4].flatMap((line) => [
  [0, 1, 2, 3, 4].map((step) => 5 * line + step),
  [0, 1, 2, 3, 4].map((step) => line + 5 * step),
]);

function barDocuments(seed: number) {
  const random = new Random(seed);
  return Array.from({ length: 300 }, () => {
    const bars = [random.index(10), random.index(10)];
    const firstShare = random.between(0.6, 1);
    const counts: Record<number, number> = {};
    for (let left = 200; left > 0; left--) {
      const word = BARS[bars[Number(random.next() > firstShare)]][random.index(5)];
      counts[word] = (counts[word] ?? 0) + 1;
    }
    return bag(counts);
  });
}

test.each([1, 2, 3])('recovers planted topics that overlap (seed %i)', (seed) => {
  const { topicWords } = fitLda(barDocuments(seed), { ...PRIORS, wordCount: 25, topicCount: 14, seed });
  for (const bar of BARS) {
    const masses = topicWords.map(
      (counts) => bar.reduce((sum, word) => sum + counts[word], 0) / total(counts),
    );
    expect(Math.max(...masses)).toBeGreaterThan(0.9);
  }
});

test('documents without a word in common get a topic each, the larger first', () => {
  const lda = fitLda([bag({ 0: 3, 1: 1 }), bag({ 2: 10 })], {
    ...PRIORS,
    wordCount: 3,
    topicCount: 2,
    seed: 1,
  });
  expect(lda.topicWords.map((counts) => [...counts].map(Math.round))).toEqual([
    [0, 0, 10],
    [3, 1, 0],
  ]);
  expect(lda.documentTopics[0][1]).toBeCloseTo((4 + 0.02) / (4 + 0.04), 6);
});

test('equal documents make one topic, and empty ones none', () => {
  const options = { ...PRIORS, wordCount: 2, topicCount: 5, seed: 1 };
  expect(fitLda([bag({ 0: 2, 1: 1 }), bag({ 0: 2, 1: 1 })], options).topicWords).toHaveLength(1);
  expect(fitLda([bag({}), bag({})], options).topicWords).toEqual([]);
  expect(fitLda([], options)).toEqual({ topicWords: [], documentTopics: [] });
});

test('a single word is shared among the topics by its probability in each', () => {
  const topics = [Float64Array.of(0.6, 0.4), Float64Array.of(0.2, 0.8)];
  const [first] = inferTopics(bag({ 0: 1 }), topics, 0.02);
  expect(first).toBeCloseTo((0.75 + 0.02) / 1.04, 9);
});

test('a long document gets the mixture that it was drawn from', () => {
  const topics = [Float64Array.of(0.7, 0.2, 0.1), Float64Array.of(0.1, 0.2, 0.7)];
  // 0.25 of the first and 0.75 of the second give 0.25, 0.2 and 0.55.
  expect(inferTopics(bag({ 0: 2500, 1: 2000, 2: 5500 }), topics, 0.02)[0]).toBeCloseTo(0.25, 2);
});

test('any corpus keeps its counts, gives true shares, and fits the same way twice', () => {
  const counts = fc.dictionary(
    fc.integer({ min: 0, max: 11 }).map(String),
    fc.double({ min: 0.01, max: 500, noNaN: true }),
  );
  const property = fc.property(
    fc.array(counts, { maxLength: 12 }),
    fc.integer({ min: 1, max: 8 }),
    (corpus, topicCount) => {
      const documents = corpus.map((each) => bag(each));
      const options = { ...PRIORS, wordCount: 12, topicCount, seed: 7 };
      const lda = fitLda(documents, options);
      expect(fitLda(documents, options)).toEqual(lda);
      const sumOf = (rows: Float64Array[]) => total(Float64Array.from(rows, total));
      const wordTotal = sumOf(documents.map((document) => document.counts));
      expect(Math.abs(sumOf(lda.topicWords) - wordTotal)).toBeLessThanOrEqual(0.01 * wordTotal);
      const topics = lda.topicWords.map((row) => smoothed(row, 0.02));
      const inferred = documents.map((document) => inferTopics(document, topics, 0.02));
      for (const shares of [...lda.documentTopics, ...inferred])
        expect(total(shares)).toBeCloseTo(Math.min(1, topics.length), 9);
    },
  );
  fc.assert(property, { seed: 1 });
});
