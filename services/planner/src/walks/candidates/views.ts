// A sight is a patch of patches: each further view of it yields less, as each further minute at a view does.
import { NameSource } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { SECONDS_PER_HOUR } from '@forage/time';
import type { ModelSight, ModelSpot } from '../../sites/site-model.ts';
import type { WalkContext } from '../request/context.ts';

const VIEWS = {
  /** A view's popularity is its own, and this far on the way to its sight's, by ratio. */
  sightWeight: 0.9,
  /** Farther from its sight's middle, that weight falls with the distance: a park's gate is not the park. */
  wholeWithinMeters: 500,
  /** What is left of the popularity of a sight that neither a map nor any photographer names. */
  unnamed: 0.8,
  /** The same for a station or an airport, which people photograph because they pass through. */
  transit: { kinds: /station|terminal|aerodrome/, share: 0.4 },
  /** What the second view of a sight keeps of its worth. Later ones keep less, by their number to `exponent`. */
  further: { share: 0.55, exponent: 0.25 },
};

/**
 * How many views an hour's walk takes among views 100 m apart, and the powers of time and closeness by which that grows.
 * The places of real walks grow with time to a power of 0.2 to 0.5.
 */
const USUAL_COUNT = { base: 7, hours: 0.4, closeness: 0.7 };
/** Where a cap on stops binds, a further view costs a whole sight, and keeps its usual share to this power. */
const CAPPED_EXPONENT = 3;

export function usualViewCount({ model, budgetSeconds }: WalkContext): number {
  const { base, hours, closeness } = USUAL_COUNT;
  return base * (budgetSeconds / SECONDS_PER_HOUR) ** hours * (100 / model.ownViewMeters) ** closeness;
}

export function isTransit({ kind }: ModelSight): boolean {
  return VIEWS.transit.kinds.test(kind);
}

/** From 0 to 1. Counted by sight, a park or a dock competes with a statue that everyone shoots from one place. */
export function viewPopularity({ sight, popularity, inside, location }: ModelSpot): number {
  const named = sight.nameSource === NameSource.DESCRIPTION ? VIEWS.unnamed : 1;
  const visited = isTransit(sight) ? VIEWS.transit.share : 1;
  // A cathedral's best view from outside stands for the cathedral, even if more people photograph its nave.
  const best = inside ? sight.spots[0] : sight.spots.find((spot) => !spot.inside)!;
  const weight =
    VIEWS.sightWeight * Math.min(1, VIEWS.wholeWithinMeters / distanceMeters(location, sight.location!));
  return popularity && named * visited * popularity * (sight.popularity / best.popularity) ** weight;
}

/** What a view keeps of its worth when the walk has so many better views of its sight. */
export function viewShare(betterCount: number, context: WalkContext): number {
  if (betterCount === 0) return 1;
  const share = VIEWS.further.share / betterCount ** VIEWS.further.exponent;
  return isCapped(context) ? share ** CAPPED_EXPONENT : share;
}

/** Whether the request allows fewer stops than such a walk usually has. */
export function isCapped(context: WalkContext): boolean {
  return (context.request.maxStopCount || Infinity) < usualViewCount(context);
}
