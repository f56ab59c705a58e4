import type { AudienceCounts } from './generated/index.ts';

export function photographerCountOf({ localCount, touristCount, unknownCount }: AudienceCounts): number {
  return localCount + touristCount + unknownCount;
}
