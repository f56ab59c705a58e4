import { Audience, ForageError, type Period, seesEverything, type Viewer } from '@forage/api';
import { AUDIENCES, countOf } from '../model/audiences.ts';
import { MIN_GROUP, roundCount } from './disclosure.ts';
import { isAllTime, periodTest } from './period.ts';
import type { VersionPhotos } from './version-photos.ts';

/** The photos of a period, without those of erased photographers. */
export interface Selection {
  photos: VersionPhotos;
  has: (row: number) => boolean;
  /** In the order of `Contributors.rows`. */
  rows: number[];
  /** Those that the period leaves out. Unset for all time. */
  otherRows: number[] | undefined;
  /** The viewer may not learn of single people. */
  isRounded: boolean;
}

export function selectPhotos(
  photos: VersionPhotos,
  erased: boolean[],
  period: Period | undefined,
  viewer: Viewer,
): Selection {
  const { contributors, photographers, months } = photos;
  const isWithin = periodTest(period);
  const has = (row: number): boolean => !erased[photographers[row]] && isWithin(months[row]);
  const rows = contributors.rows.filter(has);
  const otherRows = isAllTime(period)
    ? undefined
    : contributors.rows.filter((row) => !erased[photographers[row]] && !has(row));
  const selection = { photos, has, rows, otherRows, isRounded: !seesEverything(viewer) };
  if (!otherRows || mayDescribe(selection, () => true)) return selection;
  const message = `Choose another period: for privacy, ${MIN_GROUP} photographers must have photos within it, and ${MIN_GROUP} outside it.`;
  throw new ForageError('FAILED_PRECONDITION', 'PERIOD_WITHHELD', message, 'period');
}

/** Whether some of the photos are by enough people. So must be the rest, which the figures for all time less these would describe. */
export function mayDescribe(
  { photos, rows, otherRows, isRounded }: Selection,
  counts: (row: number) => boolean,
): boolean {
  const isGroup = (some: number[]): boolean => photos.contributors.count(some.filter(counts)) >= MIN_GROUP;
  return !isRounded || (isGroup(rows) && (!otherRows || isGroup(otherRows)));
}

/** Whoever took a selected photo, or a selected one of these. */
export function peopleOf({ photos, has }: Selection, rows = photos.headRows): Set<number> {
  const people = new Set<number>();
  for (const row of rows) if (has(row)) people.add(photos.photographers[row]);
  return people;
}

/** An audience for each of some people, in the numbers that the viewer may know. */
export function disclosedAudiences({ isRounded }: Selection, audiences: Audience[]): Audience[] {
  return isRounded
    ? AUDIENCES.flatMap((each) => Array<Audience>(roundCount(countOf(audiences, each))).fill(each))
    : audiences;
}
