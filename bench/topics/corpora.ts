import { readFileSync } from 'node:fs';
import { type Bag, bagOf } from '@forage/learn/lda';
import { Random } from '@forage/random';
import { isPresent, sharedPath } from '../support/shared-data.ts';

const DRESDEN = sharedPath('photos/dresden.csv');

export interface Corpus {
  name: string;
  wordCount: number;
  documents: Bag[];
}

/** Simulated visual words: each spot mixes a few of 50 long-tailed themes, and a few spots have most photos. */
export function simulatedCorpus(documentCount: number, seed: number): Corpus {
  const wordCount = 1000;
  const random = new Random(seed);
  const themes = Array.from({ length: 50 }, () => {
    const words = [...Array(wordCount).keys()];
    random.shuffle(words);
    return words;
  });
  const documents = Array.from({ length: documentCount }, () => {
    const mixed = Array.from({ length: 1 + random.index(5) }, () => themes[random.index(themes.length)]);
    const weights = mixed.map(() => random.next());
    const counts = new Map<number, number>();
    for (let left = Math.exp(random.normal(8, 1)); left > 0; left--) {
      const word = mixed[random.weightedIndex(weights)][Math.floor(wordCount ** random.next()) - 1];
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    return bagOf(counts);
  });
  return { name: `${documentCount} simulated spots`, wordCount, documents };
}

/** Real tags. A document is a cell of about 100 m, and a photographer counts once for each tag in it. */
export function dresdenCorpus(): Corpus | undefined {
  if (!isPresent(DRESDEN)) return undefined;
  const row = /^"2",([\d.]+),([\d.]+),"\w+","(\w+)","[^"]*","[^"]*","","([^"]+)"/gm;
  const numbers = new Map<string, number>();
  const cells = new Map<string, Map<number, Set<string>>>();
  for (const [, latitude, longitude, user, tags] of readFileSync(DRESDEN, 'utf8').matchAll(row)) {
    const key = `${Math.round(Number(latitude) * 1000)} ${Math.round(Number(longitude) * 700)}`;
    const cell = cells.get(key) ?? cells.set(key, new Map()).get(key)!;
    for (const tag of tags.split(';')) {
      const word = numbers.get(tag) ?? numbers.set(tag, numbers.size).size - 1;
      cell.set(word, (cell.get(word) ?? new Set<string>()).add(user));
    }
  }
  const documents = [...cells.values()]
    .filter((cell) => cell.size >= 10)
    .map((cell) => bagOf(new Map([...cell].map(([word, users]) => [word, users.size]))));
  return { name: `${documents.length} cells of Dresden`, wordCount: numbers.size, documents };
}
