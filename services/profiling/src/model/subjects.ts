// What an interest can be matched against: each concept and tag, with where and when it is photographed.
import { type Subject, type TopicModel, type WordSets } from '@forage/api';
import type { InputsOf } from '@forage/catalog';
import { type Contributors, hasWords, rowsByWord } from '@forage/content';
import { type Columns, Seasons } from '@forage/snapshot';

/** One person's tag may be a mistake, and must not be traceable to a spot. */
const MIN_SPOT_CONTRIBUTORS = 2;

/** @param vocabularies The concepts that several people share, and such tags if those are not the concepts. */
export function indexSubjects(
  { snapshot, words }: InputsOf<'topics'>,
  vocabularies: Columns<WordSets>[],
  contributors: Contributors,
): Pick<TopicModel, 'subjects' | 'seasons' | 'describerCounts' | 'textModelId'> {
  const vectors = new Map(words.meanings.map(({ label, vector }) => [label, vector]));
  const subjects = vocabularies.flatMap((sets) => subjectsOf(sets, vectors, contributors));
  const seasons = subjects.length > 0 ? new Seasons(snapshot.takenDays, contributors.ofRow) : undefined;
  const isDescribed = (row: number): boolean => vocabularies.some((sets) => hasWords(sets, row));
  return {
    subjects: subjects.sort((first, second) => second.photographerCount - first.photographerCount),
    seasons: vocabularies
      .flatMap((sets) =>
        rowsByWord(sets, [...sets.labels.keys()]).map((rows, word) => ({
          concept: sets.labels[word],
          months: seasons!.seasonOf(rows),
        })),
      )
      .filter(({ months }) => months.length > 0),
    describerCounts: contributors.rowsBySpot.map((rows) => contributors.count(rows.filter(isDescribed))),
    textModelId: words.textModelId,
  };
}

function subjectsOf(
  sets: Columns<WordSets>,
  vectors: Map<string, Buffer>,
  contributors: Contributors,
): Subject[] {
  const users = contributors.countByWord(sets, contributors.rows);
  const subjects = sets.labels.map((label, word): Subject => ({
    label,
    synonyms: sets.synonyms[word]?.tags ?? [],
    vector: vectors.get(label) ?? Buffer.alloc(0),
    photographerCount: users[word],
    spots: [],
    spotPhotographerCounts: [],
  }));
  const countAt = contributors.wordCounter(sets);
  contributors.rowsBySpot.forEach((rows, spot) => {
    const { words, counts } = countAt(rows);
    words.forEach((word, at) => {
      if (counts[at] < MIN_SPOT_CONTRIBUTORS) return;
      subjects[word].spots.push(spot);
      subjects[word].spotPhotographerCounts.push(counts[at]);
    });
  });
  return subjects;
}
