import type { Spot } from '@forage/api';
import { sum } from '@forage/snapshot';
import type { RealWalk } from './real-walks.ts';
import { edgesOf, type SpotMap } from './spot-map.ts';

/**
 * Stands in for Lu et al., the paper's reference 15: for a budget, the observed path that fits in it and whose
 * steps the most people took. When none fits, the quickest.
 */
export function popularPaths(walks: RealWalk[], map: SpotMap): (budgetSeconds: number) => Spot[] {
  const paths = walks.map((walk) => ({ walk, spots: map.along(walk) }));
  const takers = new Map<string, Set<string>>();
  for (const { walk, spots } of paths) {
    for (const edge of edgesOf(spots))
      takers.set(edge, (takers.get(edge) ?? new Set<string>()).add(walk.userId));
  }
  const ranked = paths
    .filter(({ spots }) => spots.length > 1)
    .map(({ walk, spots }) => ({
      spots,
      seconds: walk.seconds,
      support: sum([...edgesOf(spots)].map((edge) => takers.get(edge)!.size)),
    }))
    .sort((first, second) => second.support - first.support);
  const [quickest] = ranked.toSorted((first, second) => first.seconds - second.seconds);
  return (budgetSeconds) => (ranked.find(({ seconds }) => seconds <= budgetSeconds) ?? quickest)?.spots ?? [];
}
