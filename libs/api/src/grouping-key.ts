import type { SightEdit } from './generated/index.ts';

/** Changes when a merge or a split needs the sights to be found again. No other edit changes it. */
export function groupingKey(edits: SightEdit[]): string {
  return edits
    .filter(({ regrouping }) => regrouping > 0)
    .map(({ sightId, regrouping }) => `${sightId}@${regrouping}`)
    .sort()
    .join();
}
