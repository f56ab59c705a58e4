// How much a visitor wants to be at a spot: equation 17 without its gain term, which the stay accounts for.
import { HOURS_PER_DAY } from '@forage/time';
import type { ModelSpot, SiteModel } from '../sites/site-model.ts';

/** Views and likes say more about who posted a photo than about its place, so they only tip the balance. */
const SOCIAL_WEIGHT = 0.25;
/** The hour moves a spot's appeal by at most this factor, either way. */
const MAX_HOUR_FACTOR = 1.5;
/** As if this many more people had come, in any hour, as often as expected: a few cannot claim a best hour. */
const PRIOR_PEOPLE = 2;

export function appealOf({ popularity, socialPopularity = 0 }: ModelSpot): number {
  return popularity * (1 + SOCIAL_WEIGHT * socialPopularity);
}

/**
 * How much more of the site's photography happens at this spot at an hour (9.5 is 09:30) than over the whole
 * day. Being relative to the site, it ranks spots within an hour, and does not punish an early riser.
 */
export function hourFactor(spot: ModelSpot, { hourlyShares }: SiteModel, hour: number): number {
  if (spot.hourlyShares.length === 0) return 1;
  const people = (shares: number[]): number => PRIOR_PEOPLE + spot.photographerCount * shareAt(shares, hour);
  const ratio = people(spot.hourlyShares) / people(hourlyShares);
  return Math.min(MAX_HOUR_FACTOR, Math.max(1 / MAX_HOUR_FACTOR, Math.sqrt(ratio)));
}

/** Each share stands for the middle of its hour. */
function shareAt(shares: number[], hour: number): number {
  const position = hour - 0.5 + HOURS_PER_DAY;
  const before = Math.floor(position);
  const past = position - before;
  return (1 - past) * shares[before % HOURS_PER_DAY] + past * shares[(before + 1) % HOURS_PER_DAY];
}
