// How much a visitor wants to be at a spot: equation 17 without its gain term, which the stay accounts for.
import { Audience, type TasteMatch } from '@forage/api';
import { HOURS_PER_DAY } from '@forage/time';
import type { ModelSpot, SiteModel } from '../sites/site-model.ts';

/** Views and likes say more about who posted a photo than about its place, so they only tip the balance. */
const SOCIAL_WEIGHT = 0.25;
/** Locals photograph the famous sights too. At 1 their walk would be little different from everyone's. */
const AUDIENCE_EXPONENT = 3;
/** Beside a taste, what is left of the appeal of a spot that does not suit it at all. */
const FAME_WEIGHT = 0.2;
/** Added as in equation 17, similarity would make three people's spot as good as a thousand's. */
const TASTE_EXPONENT = 0.5;
/** The hour moves a spot's appeal by at most this factor, either way. */
const MAX_HOUR_FACTOR = 1.5;
/** As if this many more people had come, in any hour, as often as expected: a few cannot claim a best hour. */
const PRIOR_PEOPLE = 2;

/** What one walk's visitor brings to a spot's appeal. */
export interface Leaning {
  audience: Audience;
  taste: TasteMatch | undefined;
}

export function appealOf(spot: ModelSpot, leaning: Leaning): number {
  const { popularity, socialPopularity = 0 } = spot;
  const favor = popularity * audienceAffinity(spot, leaning) ** AUDIENCE_EXPONENT;
  const similarity = similarityOf(spot, leaning);
  const personal =
    similarity === undefined ? favor : FAME_WEIGHT * favor + similarity * favor ** TASTE_EXPONENT;
  return personal * (1 + SOCIAL_WEIGHT * socialPopularity);
}

/** Equation 16. Undefined on a walk that follows no taste. */
export function similarityOf({ index }: ModelSpot, { taste }: Leaning): number | undefined {
  return taste?.similarities[index];
}

/** From 0 to 1. Undefined for everyone, and for an audience that the site has too few of. */
export function popularityAmong(spot: ModelSpot, audience: Audience): number | undefined {
  if (audience === Audience.LOCALS) return spot.localPopularity;
  return audience === Audience.TOURISTS ? spot.touristPopularity : undefined;
}

export function audienceToFollow(asked: Audience, { spots }: SiteModel): Audience {
  return spots.some((spot) => popularityAmong(spot, asked) !== undefined) ? asked : Audience.UNSPECIFIED;
}

/** How many times as popular the spot is with the audience as with everyone, each relative to their best spot. */
export function audienceAffinity(spot: ModelSpot, { audience }: Leaning): number {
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
