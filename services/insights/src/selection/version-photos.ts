import { WordSets } from '@forage/api';
import type { Artifacts, BuildId } from '@forage/catalog';
import { Contributors, keepWords } from '@forage/content';
import type { Column } from '@forage/snapshot';
import { monthCountOf } from '@forage/time';
import { type ConceptColumns } from '../model/concept-counts.ts';

/** Estimates of the memory that each takes. */
const BYTES = { photo: 56, word: 8, label: 60 };

/** Who took each of a version's photos, when, where and of what. Every version has these, whichever release built it. */
export interface VersionPhotos extends ConceptColumns {
  photographers: Column;
  /** In months since the year 0. NaN without a date. */
  months: Float32Array;
  /** For counting people: one photo of each run by one photographer in one month, which is all that a period tells apart. */
  headRows: number[];
  /** The same, by spot id. */
  headRowsBySpot: Map<string, number[]>;
  sizeBytes: number;
}

/** @param labels The version's concepts, which keep their numbers. */
export async function loadVersionPhotos(
  artifacts: Pick<Artifacts, 'load'>,
  build: BuildId,
  labels: string[],
): Promise<VersionPhotos> {
  const snapshot = await artifacts.load(build, 'snapshot', ['settings', 'photographers', 'takenDays']);
  const spots = await artifacts.load(build, 'spots', ['spots', 'photoSpots']);
  const { concepts: allConcepts = WordSets.create() } = await artifacts.load(build, 'words', ['concepts']);
  const contributors = new Contributors(snapshot, spots);
  const words = new Map(allConcepts.labels.map((label, word) => [label, word]));
  const { photographers } = snapshot;
  const months = Float32Array.from(snapshot.takenDays, monthCountOf);
  const headRowsOf = (rows: number[]): number[] =>
    rows.filter(
      (row, at) =>
        photographers[row] !== photographers[rows[at - 1]] || !Object.is(months[row], months[rows[at - 1]]),
    );
  return {
    contributors,
    allConcepts,
    concepts: keepWords(
      allConcepts,
      labels.map((label) => words.get(label)!),
    ),
    photographers,
    months,
    headRows: headRowsOf(contributors.rows),
    headRowsBySpot: new Map(
      spots.spots.map(({ spotId }, spot) => [spotId, headRowsOf(contributors.rowsBySpot[spot])]),
    ),
    sizeBytes:
      BYTES.photo * (1 + photographers.length) +
      BYTES.word * allConcepts.words.length +
      BYTES.label * words.size,
  };
}
