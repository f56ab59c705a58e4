import type { Instance } from '../model/instance.ts';
import type { Steps } from '../problem.ts';

/** Visits from the start, and when the last one is left at the soonest. */
export interface Path {
  readonly order: readonly number[];
  readonly seconds: number;
}

const NO_VISITS: Path = { order: [], seconds: 0 };

/**
 * Extends a path by the quickest way to any target, through places it has not visited, with shortest stays.
 * Without the triangle inequality that need not be the direct leg. Bellman-Ford, one visit a round.
 */
function extendQuickest(instance: Instance, path: Path, targets: readonly number[]): Path | undefined {
  const { start, end, windows, minStay } = instance;
  const used = new Set(path.order);
  const open = [...instance.visitable.filter((place) => !used.has(place)), end];
  const quickest: (Path | undefined)[] = Array.from({ length: end + 1 });
  for (let frontier = [path]; frontier.length > 0;) {
    const improved = new Set<number>();
    for (const { order, seconds } of frontier) {
      const here = order.at(-1) ?? start;
      for (const place of order.length < instance.maxVisits ? open : [end]) {
        const arrival = seconds + instance.leg(here, place);
        const leave = place === end ? arrival : windows.earliestBegin(place, arrival) + minStay[place];
        if (leave >= (quickest[place]?.seconds ?? Infinity)) continue;
        quickest[place] = { order: place === end ? order : [...order, place], seconds: leave };
        if (place !== end) improved.add(place);
      }
    }
    frontier = [...improved].flatMap((place) => quickest[place] ?? []);
  }
  return targets.flatMap((place) => quickest[place] ?? []).toSorted((a, b) => a.seconds - b.seconds)[0];
}

/** A route through the given places that always goes on to the nearest, if that leads anywhere. */
export function* chainThrough(instance: Instance, places: readonly number[]): Steps<Path | undefined> {
  let path: Path | undefined = NO_VISITS;
  let left = places;
  while (path && left.length > 0) {
    const { order } = (path = extendQuickest(instance, path, left)) ?? NO_VISITS;
    yield;
    left = left.filter((place) => !order.includes(place));
  }
  return path && extendQuickest(instance, path, [instance.end]);
}
