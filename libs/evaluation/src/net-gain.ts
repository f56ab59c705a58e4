import { toSeconds } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import { sum } from '@forage/snapshot';
import type { MeasuredWalk } from './measured-walk.ts';
import { MATCH_METERS } from './real-walks.ts';

/** From here on two stops share no view. The yardstick is fixed, whatever a planner assumes. */
const OWN_VIEW_METERS = 50;

export interface Yield {
  location: Point;
  gain: number;
}

/** Each stop's gain, less what stops with more gain show of the same view. */
export function distinctGain(stops: Yield[]): number {
  const richestFirst = stops.toSorted((first, second) => second.gain - first.gain);
  const ownShare = (first: Yield, second: Yield): number => {
    const beyond = distanceMeters(first.location, second.location) - MATCH_METERS;
    return Math.min(1, Math.max(0, beyond / (OWN_VIEW_METERS - MATCH_METERS)));
  };
  return sum(
    richestFirst.map((stop, rank) =>
      richestFirst.slice(0, rank).reduce((gain, richer) => gain * ownShare(stop, richer), stop.gain),
    ),
  );
}

export function totalGainOf({ stops }: MeasuredWalk): number {
  return distinctGain(stops.map(({ location, gain }) => ({ location: location!, gain })));
}

/** Equation 1, per second, with overlap discounted. */
export function netGainOf(walk: MeasuredWalk): number {
  return walk.stops.length === 0 ? 0 : totalGainOf(walk) / (staySecondsOf(walk) + travelSecondsOf(walk));
}

export function staySecondsOf({ stops }: MeasuredWalk): number {
  return sum(stops.map(({ stayDuration }) => toSeconds(stayDuration)));
}

export function travelSecondsOf({ legs }: MeasuredWalk): number {
  return sum(legs.map(({ duration, waitDuration }) => toSeconds(duration) + toSeconds(waitDuration)));
}
