import type { ErasedPhotographer } from '@forage/catalog/tables/ingestion';
import type { Records } from '../records.ts';

/** Appends those that the log lacks. One at a time, since a reader would never see a gap that is filled later. */
export async function addTombstones(
  { tombstones, tombstoneLog }: Records,
  all: ErasedPhotographer[],
): Promise<void> {
  await tombstones.refresh();
  for (const erased of all) {
    for (; !tombstones.isStored(erased); await tombstones.refresh())
      await tombstoneLog.insert({ number: tombstones.lastNumber + 1, ...erased });
  }
}
