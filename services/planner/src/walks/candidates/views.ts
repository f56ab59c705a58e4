// A sight is a patch of patches: each further view of it yields less, as each further minute at a view does.
import type { ModelSpot } from '../../sites/site-model.ts';

export const VIEWS = {
  /** A view's popularity is its own, and this far on the way to its sight's, by ratio. */
  sightWeight: 0.85,
  /** What the second view of a sight keeps of its worth. Later ones keep less, by their number to `exponent`. */
  further: { share: 0.55, exponent: 0.25 },
};

/** From 0 to 1. Counted by sight, a park or a dock competes with a statue that everyone shoots from one place. */
export function viewPopularity({ sight, popularity }: ModelSpot): number {
  return popularity && popularity * (sight.popularity / sight.spots[0].popularity) ** VIEWS.sightWeight;
}

/** What a view keeps of its worth when the walk has so many better views of its sight. */
export function viewShare(betterCount: number): number {
  return betterCount === 0 ? 1 : VIEWS.further.share / betterCount ** VIEWS.further.exponent;
}
