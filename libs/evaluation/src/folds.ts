import { Random } from '@forage/random';
import type { RealWalk } from './real-walks.ts';

export interface Fold {
  /** The photographers whom this fold's model must not see. */
  userIds: string[];
  /** All their walks. */
  walks: RealWalk[];
}

/**
 * Deals out the photographers who walked. The others have nothing to predict, so every model may learn from them.
 * With fewer walkers than folds there are fewer folds.
 */
export function dealFolds(walks: RealWalk[], foldCount: number, seed: number): Fold[] {
  const walkers = [...new Set(walks.map(({ userId }) => userId))].sort();
  new Random(seed).shuffle(walkers);
  return Array.from({ length: Math.min(foldCount, walkers.length) }, (_, fold) => {
    const userIds = walkers.filter((_id, seat) => seat % foldCount === fold);
    const heldOut = new Set(userIds);
    return { userIds, walks: walks.filter(({ userId }) => heldOut.has(userId)) };
  });
}

/** At most so many of the walks, chosen at random. */
export function sampleWalks(walks: RealWalk[], count: number, seed: number): RealWalk[] {
  const shuffled = [...walks];
  new Random(seed).shuffle(shuffled);
  return shuffled.slice(0, count);
}
