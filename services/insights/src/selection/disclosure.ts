// Keeps one person from showing in a figure, or in the difference of two. See docs/access.md.
import { type ConceptCounts, type Gap, GapKind } from '@forage/api';
import { gapsOf } from '../answers/gaps.ts';

/** No smaller group is described, and none is what a period leaves out. */
export const MIN_GROUP = 10;
const COUNT_STEP = 5;
const SHARE_STEPS = 100;
/** How far a rounded count may be from the true one. */
export const ROUNDING_ERROR = Math.floor(COUNT_STEP / 2);

export function roundCount(count: number): number {
  return COUNT_STEP * Math.round(count / COUNT_STEP);
}

/** Scores and ranks are computed from these, so that they give nothing more away. */
export function roundConcepts(counts: ConceptCounts): ConceptCounts {
  const photographers = counts.photographers.map(roundCount);
  // One person may have taken hundreds.
  const roundPhotos = (count: number): number => Number(roundCount(count).toPrecision(1));
  const where = (values: number[], round: (value: number) => number): number[] =>
    values.map((value, concept) => photographers[concept] && round(value));
  return {
    photoCount: roundPhotos(counts.photoCount),
    photographers,
    photos: where(counts.photos, roundPhotos),
    shares: where(counts.shares, (share) => Math.round(share * SHARE_STEPS) / SHARE_STEPS),
    shareErrors: where(counts.shareErrors, (error) => Math.ceil(error * SHARE_STEPS) / SHARE_STEPS),
  };
}

export function roundingGaps(selection: { isRounded: boolean } | undefined): Gap[] {
  const message = `For privacy, counts are rounded to the nearest ${COUNT_STEP}, so 0 may stand for up to ${ROUNDING_ERROR} people, and small groups are left out.`;
  return gapsOf([[GapKind.ROUNDED, Boolean(selection?.isRounded) && message]]);
}
