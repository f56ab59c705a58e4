// Where a subject is known to be photographed, as against guessed from a spot's topics.
import type { SiteSubject, SiteTopics } from '../site-topics.ts';
import type { Interest } from './interests.ts';

/** As if this many more people had photographed something else, so that two of two is not certainty. */
const PRIOR_PEOPLE = 3;
/** A spot shows a subject when the share of people who photograph it there is a quarter of the best spot's. */
const MIN_SHOWN_STRENGTH = 0.5;

export interface Showing {
  /** From 0 to 1: the root of the subject's share of the spot's people, over that at its best spot. */
  strength: number;
  /** Set when the spot can be said to show it. */
  subject?: string;
}

/** By spot, the strongest of some subjects. */
export function showingsOf({ describerCounts }: SiteTopics, subjects: SiteSubject[]): Map<number, Showing> {
  const showings = new Map<number, Showing>();
  for (const { label, spots, spotPhotographerCounts: counts } of subjects) {
    const shares = spots.map((spot, at) => counts[at] / (describerCounts[spot] + PRIOR_PEOPLE));
    const best = shares.reduce((most, share) => Math.max(most, share), 0);
    spots.forEach((spot, at) => {
      const strength = Math.sqrt(shares[at] / best);
      if (strength > (showings.get(spot)?.strength ?? 0))
        showings.set(spot, { strength, subject: strength >= MIN_SHOWN_STRENGTH ? label : undefined });
    });
  }
  return showings;
}

/** Every spot of a sight that an interest means shows it. */
export function showingsOfInterest(model: SiteTopics, { subjects, sights }: Interest): Map<number, Showing> {
  const showings = showingsOf(model, subjects);
  for (const { spots, displayName } of sights) {
    for (const spot of spots)
      showings.set(spot, { strength: 1, subject: showings.get(spot)?.subject ?? displayName });
  }
  return showings;
}
