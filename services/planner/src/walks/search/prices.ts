// What a stop and a second cost. Without a price on stops, a walk would halt wherever anyone has taken a photo.
import type { Problem } from '@forage/orienteering';
import { SECONDS_PER_HOUR } from '@forage/time';
import { usualViewCount } from '../candidates/views.ts';
import type { WalkContext } from '../request/context.ts';

const PRICES = {
  /** A usual stay at the leading few spots within reach is worth this much walking and staying. */
  leadingCount: 3,
  secondsPerLeadingStop: 6 * SECONDS_PER_HOUR,
  /** A stop costs this share of the worth of the last view that a walk so long usually takes. */
  share: 0.7,
  /** Coming back to a sight costs this many stops more, which only much better light repays. */
  stopsPerReturn: 1.5,
  /** And at least this much time, a quarter of a leading stop, since stops are cheap on a long walk or a small site. */
  secondsPerReturn: 1.5 * SECONDS_PER_HOUR,
};

export function priceOfTime(appeals: number[]): number {
  const leading = appeals.toSorted((first, second) => second - first).slice(0, PRICES.leadingCount);
  return leading.reduce((sum, appeal) => sum + appeal / leading.length, 0) / PRICES.secondsPerLeadingStop;
}

export function priceOfReturn(stopPrice: number, timePrice: number): number {
  return Math.max(PRICES.stopsPerReturn * stopPrice, PRICES.secondsPerReturn * timePrice);
}

/** The views are ranked as a walk would add them if walking were free, each less what the better ones show. */
export function priceOfStop({ places, overlaps = [], groupShares }: Problem, context: WalkContext): number {
  const count = Math.max(2, usualViewCount(context));
  const prizes = places.map(({ prize }) => prize);
  const counts = new Map<number | undefined, number>();
  const worthOf = (place: number): number =>
    prizes[place] * groupShares![counts.get(places[place].group) ?? 0];
  let worth = 0;
  for (let taken = 0; taken < count; taken++) {
    let best = 0;
    worth = 0;
    for (let place = 0; place < places.length; place++) {
      if (worthOf(place) > worth) [best, worth] = [place, worthOf(place)];
    }
    prizes[best] = 0;
    const { group } = places[best];
    if (worth > 0 && group !== undefined) counts.set(group, 1 + (counts.get(group) ?? 0));
    for (const { first, second, share } of overlaps) {
      if (first === best || second === best) prizes[first + second - best] *= 1 - share;
    }
  }
  return PRICES.share * worth;
}
