import type { Instance } from '../model/instance.ts';
import type { Path } from './quickest-path.ts';

/** A few milliseconds. It covers every order of seven places, and of more where windows or gaps rule most out. */
const MAX_LEGS_TRIED = 200_000;

/**
 * Tries orders depth first, for a route through the required places that takes less than `toBeatSeconds`. Where
 * windows and missing legs leave only one way, no small change to another route leads towards it.
 */
export function backtrack(instance: Instance, toBeatSeconds: number): Path | undefined {
  const { start, end, visitable, required, windows, minStay, maxVisits } = instance;
  const visited = new Uint8Array(instance.size);
  const order: number[] = [];
  let quickest: Path | undefined;
  let legsLeft = MAX_LEGS_TRIED;

  const extend = (here: number, seconds: number, requiredLeft: number): void => {
    const endSeconds = seconds + instance.leg(here, end);
    if (requiredLeft === 0 && endSeconds < toBeatSeconds) {
      quickest = { order: [...order], seconds: endSeconds };
      toBeatSeconds = endSeconds;
    }
    if (order.length + Math.max(1, requiredLeft) > maxVisits) return;
    legsLeft -= visitable.length;
    const isMissed = (place: number): boolean =>
      required[place] > visited[place] && windows.earliestBegin(place, seconds) >= toBeatSeconds;
    if (visitable.some(isMissed)) return;
    for (const place of visitable) {
      if (legsLeft <= 0) return;
      if (visited[place]) continue;
      const leave = windows.earliestBegin(place, seconds + instance.leg(here, place)) + minStay[place];
      if (leave >= toBeatSeconds) continue;
      visited[place] = 1;
      order.push(place);
      extend(place, leave, requiredLeft - required[place]);
      order.pop();
      visited[place] = 0;
    }
  };
  extend(start, 0, instance.requiredCount);
  return quickest;
}
