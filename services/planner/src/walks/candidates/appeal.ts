// How much a visitor wants to be at a spot: equation 17 without its gain term, which the stay accounts for.
import type { Audience, TasteMatch } from '@forage/api';
import type { ModelSpot } from '../../sites/site-model.ts';
import { popularityAmong } from '../request/audience.ts';

/** Views and likes say more about who posted a photo than about its place, so they only tip the balance. */
const SOCIAL_WEIGHT = 0.25;
/** Locals photograph the famous sights too. At 1 their walk would be little different from everyone's. */
const AUDIENCE_EXPONENT = 3;
/** Beside a taste, what is left of the appeal of a spot that does not suit it at all. */
const POPULARITY_WEIGHT = 0.2;
/** Added as in equation 17, similarity would make three people's spot as good as a thousand's. */
const TASTE_EXPONENT = 0.5;
const MIN_TASTE_POPULARITY = 0.04;

/** What one walk's visitor brings to a spot's appeal. */
export interface Preferences {
  audience: Audience;
  taste: TasteMatch | undefined;
  /** From `leadingPopularity`. */
  tastePopularity: number;
}

export function appealOf(spot: ModelSpot, preferences: Preferences, popularity = spot.popularity): number {
  const { socialPopularity = 0 } = spot;
  const favor = popularity * audienceAffinity(spot, preferences) ** AUDIENCE_EXPONENT;
  const similarity = similarityOf(spot, preferences);
  const personal =
    similarity === undefined
      ? favor
      : POPULARITY_WEIGHT * favor + similarity * (favor / preferences.tastePopularity) ** TASTE_EXPONENT;
  return personal * (1 + SOCIAL_WEIGHT * socialPopularity);
}

/** That of the most popular spot that suits the taste, so that a taste for quiet places weighs as much as any other. */
export function leadingPopularity(spots: ModelSpot[], taste: TasteMatch | undefined): number {
  if (!taste?.suitedSpots.length) return 1;
  return taste.suitedSpots.reduce(
    (most, { spot }) => Math.max(most, spots[spot].popularity),
    MIN_TASTE_POPULARITY,
  );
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
