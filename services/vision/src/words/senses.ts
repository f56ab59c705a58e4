// A tag may have several senses: "haus" is a name, and in German a house. The tags beside it on the photos decide.
import type { WordSets } from '@forage/api';
import { type Contributors, cosine, leaders } from '@forage/content';
import type { Columns } from '@forage/snapshot';

/** A sense is chosen when a tag on the same photos is this close to it, as its translation would be. */
const MIN_COSINE = 0.85;
const MIN_PEOPLE = 2;
const COMPANION_COUNT = 10;

export interface ReadTag {
  word: number;
  /** Likeliest first. */
  senses: Float32Array[];
  /** The rows that have it. */
  rows: number[];
}

/** For each tag, the sense that its companions confirm, or else its likeliest. */
export function chooseSenses(
  tags: ReadTag[],
  sets: Columns<WordSets>,
  contributors: Contributors,
): (Float32Array | undefined)[] {
  const { ofRow } = contributors;
  const users = contributors.countByWord(sets, contributors.rows);
  const sensesByWord = new Map(tags.map(({ word, senses }) => [word, senses]));
  const countAt = contributors.wordCounter(sets);
  return tags.map(({ word, senses, rows }) => {
    if (senses.length < 2) return senses[0];
    const { words, counts } = countAt(rows.toSorted((first, second) => ofRow[first] - ofRow[second]));
    // Dice's coefficient, by people.
    const closeness = counts.map((count, at) =>
      count >= MIN_PEOPLE && words[at] !== word ? count / (users[word] + users[words[at]]) : 0,
    );
    const theirs = leaders(closeness, COMPANION_COUNT).flatMap((at) => sensesByWord.get(words[at]) ?? []);
    const support = senses.map((sense) => Math.max(0, ...theirs.map((other) => cosine(sense, other))));
    const [best] = leaders(support, 1);
    return senses[support[best] >= MIN_COSINE ? best : 0];
  });
}
