import type { Spot } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import type { SiteMap } from './site-map.ts';

const FRAMED_SPOT_COUNT = 40;
/** The first view leaves out spots that lie this many times further out than most. */
const OUTLYING = 4;
/** Near enough to read a stop's view and its shadows. */
const STOP_ZOOM = 16.3;

/**
 * Moves the map when the visitor has asked for something else, and never because the site's data has changed.
 * Returns the function that shows the whole walk, or the site.
 */
export function useFraming(map: SiteMap | undefined): () => void {
  const { spots, spot, ends, plan, walk, walking, tab } = useWorkspace();
  const route = walk?.stops.length || walking ? walk!.legs.flatMap(({ points }) => points) : [];
  const overview = (): Point[] =>
    route.length > 0 ? route : [...(ends.from ? [ends.from] : []), ...leadingPlaces(spots)];

  // At once, since the browser may be about to print.
  const isSheet = tab === 'sheet' && !!walk;
  const wasSheet = useRef(false);
  useLayoutEffect(() => {
    if (map && isSheet !== wasSheet.current) map.refit(overview());
    if (map) wasSheet.current = isSheet;
  }, [map, isSheet]);

  const framedKey = useRef('');
  useLayoutEffect(() => {
    if (!map || plan.isLoading) return;
    const nextLeg = walking && walk!.legs.at(0)?.points;
    const key = nextLeg ? JSON.stringify([nextLeg.at(-1), !walking.position]) : plan.key;
    if (nextLeg) {
      if (key !== framedKey.current) map.frame(walking.position ? [...nextLeg, walking.position] : nextLeg);
    } else if (route.length > 0 && plan.isCurrent && !spot && key !== framedKey.current) map.frame(route);
    else if (spots.length > 0 || route.length > 0)
      map.frameAtFirst(plan.error ? leadingPlaces(spots) : overview());
    framedKey.current = key;
  }, [map, spots, walk, plan.isLoading, !walking?.position]);

  useLayoutEffect(() => {
    if (walking?.position) map?.reveal(walking.position);
  }, [map, walking?.position]);

  const isStop = !!walk?.stops.some(({ spotId }) => spotId === spot?.spotId);
  useLayoutEffect(() => {
    if (spot && !plan.isLoading) map?.reveal(spot.location!, isStop ? STOP_ZOOM : undefined);
  }, [map, spot?.spotId, !walk && plan.isLoading]);

  return () => map?.frame(overview(), true);
}

/** A few far-flung spots would otherwise shrink a city's center to a dot. */
function leadingPlaces(spots: Spot[]): Point[] {
  const places = spots.slice(0, FRAMED_SPOT_COUNT).map(({ location }) => location!);
  const meters = places.map((place) => distanceMeters(places[0], place));
  const medianMeters = meters.toSorted((a, b) => a - b)[places.length >> 1];
  return places.filter((_, index) => meters[index] <= OUTLYING * medianMeters);
}
