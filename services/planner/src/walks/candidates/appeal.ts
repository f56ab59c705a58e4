// How much a visitor wants to be at a spot: equation 17 without its gain term, which the stay accounts for.
import type { Audience, TasteMatch } from '@forage/api';
import { HOURS_PER_DAY } from '@forage/time';
import type { ModelSpot, SiteModel } from '../../sites/site-model.ts';
import { popularityAmong } from '../request/audience.ts';

/** Views and likes say more about who posted a photo than about its place, so they only tip the balance. */
const SOCIAL_WEIGHT = 0.25;
/** Locals photograph the famous sights too. At 1 their walk would be little different from everyone's. */
const AUDIENCE_EXPONENT = 3;
/** Beside a taste, what is left of the appeal of a spot that does not suit it at all. */
const POPULARITY_WEIGHT = 0.2;
/** Added as in equation 17, similarity would make three people's spot as good as a thousand's. */
const TASTE_EXPONENT = 0.5;
/** The hour moves a spot's appeal by at most this factor, either way. */
const MAX_HOUR_FACTOR = 1.5;
/** As if this many more people had come, in any hour, as often as expected: a few cannot claim a best hour. */
const PRIOR_PEOPLE = 6;

/** What one walk's visitor brings to a spot's appeal. */
export interface Preferences {
  audience: Audience;
  taste: TasteMatch | undefined;
}

export function appealOf(spot: ModelSpot, preferences: Preferences, popularity = spot.popularity): number {
  const { socialPopularity = 0 } = spot;
  const favor = popularity * audienceAffinity(spot, preferences) ** AUDIENCE_EXPONENT;
  const similarity = similarityOf(spot, preferences);
  const personal =
    similarity === undefined ? favor : POPULARITY_WEIGHT * favor + similarity * favor ** TASTE_EXPONENT;
  return personal * (1 + SOCIAL_WEIGHT * socialPopularity);
}

/** Equation 16. Undefined on a walk that follows no taste. */
export function similarityOf({ index }: ModelSpot, { taste }: Preferences): number | undefined {
  return taste?.similarities[index];
}

/** How many times as popular the spot is with the audience as with everyone, each relative to their best spot. */
export function audienceAffinity(spot: ModelSpot, { audience }: Preferences): number {
  const popularity = popularityAmong(spot, audience);
  return popularity === undefined || spot.popularity === 0 ? 1 : popularity / spot.popularity;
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
