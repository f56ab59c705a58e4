// A stroll keeps to its way. An outing takes in the cathedral on the hill before the centre's lesser squares.
import { DEFAULT_STRAY_METERS_PER_HOUR, strayFactor } from '@forage/api';
import { SECONDS_PER_HOUR } from '@forage/time';
import type { ModelSpot, SiteModel } from '../../sites/site-model.ts';

/** A trip is a stroll up to the first of these, an outing from the second, and partly each between. */
const HOURS = { stroll: 4, outing: 6 };
/** For a sight at least this popular, the hours count double. */
const GREAT_POPULARITY = 0.45;
/** The search pays for the walking too, so straying counts for less than it does in trips. */
const STRAY_EXPONENT = { stroll: 0.85, outing: 0.35 };
/** On a stroll, a spot counts for less when its photographers seldom came by on foot from other spots. */
const WALKERS = { exponent: 0.4, priorPeople: 5 };
/** On an outing, one counts for more where few are about: beside a great sight, many were only passing. */
const FOOTFALL_EXPONENT = 0.5;

/** Gives what multiplies a spot's popularity for where it lies. */
export function locationFactors(
  model: SiteModel,
  tripSeconds: number,
): (spot: ModelSpot, detourMeters: number) => number {
  const { walkerShare } = model;
  const strayMetersPerHour = model.strayMetersPerHour || DEFAULT_STRAY_METERS_PER_HOUR;
  return ({ sight, footfall, walkerCount, photographerCount }, detourMeters) => {
    const hours = (tripSeconds / SECONDS_PER_HOUR) * (1 + Math.min(1, sight.popularity / GREAT_POPULARITY));
    const outing = Math.min(1, Math.max(0, (hours - HOURS.stroll) / (HOURS.outing - HOURS.stroll)));
    const nearness = strayFactor(detourMeters, tripSeconds, strayMetersPerHour);
    const { exponent, priorPeople } = WALKERS;
    const walked =
      walkerShare > 0 ? (walkerCount / walkerShare + priorPeople) / (photographerCount + priorPeople) : 1;
    const onStroll = nearness ** STRAY_EXPONENT.stroll * walked ** exponent;
    const onOuting = nearness ** STRAY_EXPONENT.outing / footfall ** FOOTFALL_EXPONENT;
    return onStroll ** (1 - outing) * onOuting ** outing;
  };
}
