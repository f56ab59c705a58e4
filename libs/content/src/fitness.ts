import type { Snapshot, WordModel } from '@forage/api';
import type { Columns } from '@forage/snapshot';
import { portraitDetector } from './people-photos.ts';

/** An image outside the concept model's sample may be anything, so it is featured only for want of a checked one. */
const UNCHECKED = 0.01;

/** Multiplies a photo's score for being featured: 0 if its tags or its pixels say that it does not show the place. */
export function photoFitness(
  snapshot: Columns<Snapshot>,
  { checkedRows, flawedRows }: Columns<WordModel>,
): (row: number) => number {
  const isPortrait = portraitDetector(snapshot);
  const checked = new Map<number, number>();
  checkedRows.forEach((row) => checked.set(row, 1));
  flawedRows.forEach((row) => checked.set(row, 0));
  const isSample =
    checked.size > 0 && Array.from(snapshot.imageIds).some((imageId, row) => imageId && !checked.has(row));
  // A photo without an image is no more checked than one outside the sample.
  const unchecked = isSample ? UNCHECKED : 1;
  return (row) => (isPortrait(row) ? 0 : (checked.get(row) ?? unchecked));
}
