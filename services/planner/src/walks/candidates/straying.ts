// A stroll keeps to its way. An outing takes in the cathedral on the hill before the centre's lesser squares.
import { DEFAULT_STRAY_METERS_PER_HOUR, strayFactor } from '@forage/api';
import { SECONDS_PER_HOUR } from '@forage/time';
import type { ModelSpot } from '../../sites/site-model.ts';
import type { WalkContext } from '../request/context.ts';

/** A trip is a stroll up to the first of these, an outing from the second, and partly each between. */
const HOURS = { stroll: 4, outing: 6 };
/** For a sight at least this popular, the hours count double. */
const GREAT_POPULARITY = 0.45;
/** The search pays for the walking too, so straying counts for less than it does in trips. */
const STRAY_EXPONENT = { stroll: 0.65, outing: 0.35 };
/** On a stroll, a spot counts for less when its photographers seldom came by on foot from other spots. */
const WALKERS = { exponent: 0.4, priorPeople: 5 };
/** And for more when trips that passed its start or end took it in. The two ends and the detour tell partly the same. */
const TRIP_LIFT_EXPONENT = 0.4;
/** On a whole day's outing, one counts for more where few are about: beside a great sight, many were only passing. */
const FOOTFALL_EXPONENT = 0.5;

/** Gives what multiplies a spot's popularity for where it lies. */
export function locationFactors(
  { model, start, end }: WalkContext,
  tripSeconds: number,
): (spot: ModelSpot, detourMeters: number) => number {
  const { walkerShare, tripLifts } = model;
  const strayMetersPerHour = model.strayMetersPerHour || DEFAULT_STRAY_METERS_PER_HOUR;
  const fromStart = tripLifts.from(start.location);
  const fromEnd = end === start ? fromStart : end && tripLifts.from(end.location);
  const hours = tripSeconds / SECONDS_PER_HOUR;
  return ({ index, sight, footfall, walkerCount, photographerCount }, detourMeters) => {
    const outing = outingShare(hours * (1 + Math.min(1, sight.popularity / GREAT_POPULARITY)));
    const nearness = strayFactor(detourMeters, tripSeconds, strayMetersPerHour);
    const { exponent, priorPeople } = WALKERS;
    const walked =
      walkerShare > 0 ? (walkerCount / walkerShare + priorPeople) / (photographerCount + priorPeople) : 1;
    const lift = fromStart[index] * (fromEnd?.[index] ?? 1);
    const onStroll = nearness ** STRAY_EXPONENT.stroll * walked ** exponent * lift ** TRIP_LIFT_EXPONENT;
    const onOuting = nearness ** STRAY_EXPONENT.outing;
    const soughtOut = footfall ** (-FOOTFALL_EXPONENT * outingShare(hours));
    return onStroll ** (1 - outing) * onOuting ** outing * soughtOut;
  };
}

function outingShare(hours: number): number {
  return Math.min(1, Math.max(0, (hours - HOURS.stroll) / (HOURS.outing - HOURS.stroll)));
}
