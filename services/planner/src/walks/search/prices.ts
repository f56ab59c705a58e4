// What a stop and a second cost. Without a price on stops, a walk would halt wherever anyone has taken a photo.
import type { Problem } from '@forage/orienteering';
import { SECONDS_PER_HOUR } from '@forage/time';
import { viewShare } from '../candidates/views.ts';

export const PRICES = {
  /** A usual stay at the leading few spots within reach is worth this much walking and staying. */
  leadingCount: 3,
  secondsPerLeadingStop: 5 * SECONDS_PER_HOUR,
  /** A stop costs `share` of the worth of the n-th best view, where n is `rank` times the hours to `exponent`. */
  stop: { share: 0.5, rank: 8, exponent: 0.6 },
};

export function priceOfTime(appeals: number[]): number {
  const leading = appeals.toSorted((first, second) => second - first).slice(0, PRICES.leadingCount);
  return leading.reduce((sum, appeal) => sum + appeal / leading.length, 0) / PRICES.secondsPerLeadingStop;
}

/** The views are ranked as a walk would add them if walking were free, each less what the better ones show. */
export function priceOfStop({ places, overlaps = [], budgetSeconds }: Problem): number {
  const { share, rank, exponent } = PRICES.stop;
  const position = Math.max(2, rank * (budgetSeconds / SECONDS_PER_HOUR) ** exponent);
  const prizes = places.map(({ prize }) => prize);
  const counts = new Map<number | undefined, number>();
  const worthOf = (place: number): number => prizes[place] * viewShare(counts.get(places[place].group) ?? 0);
  let worth = 0;
  for (let taken = 0; taken < position; taken++) {
    let best = 0;
    for (let place = 1; place < places.length; place++) if (worthOf(place) > worthOf(best)) best = place;
    worth = worthOf(best);
    prizes[best] = 0;
    counts.set(places[best].group, 1 + (counts.get(places[best].group) ?? 0));
    for (const { first, second, share: shared } of overlaps) {
      if (first === best || second === best) prizes[first + second - best] *= 1 - shared;
    }
  }
  return share * worth;
}
