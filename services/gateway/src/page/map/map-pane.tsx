import type { Spot } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { densityFeatures, legFeatures, pointFeature } from './features.ts';
import { HourSlider } from './hour-slider.tsx';
import { LayerSwitch } from './layer-switch.tsx';
import { MapHint } from './map-hint.tsx';
import { sightMarkers, spotMarkers } from './markers.ts';
import { NoMap } from './no-map.tsx';
import { useSiteMap } from './use-site-map.ts';
import { WalkLabels } from './walk-labels.tsx';

const FRAMED_SPOT_COUNT = 40;
/** The first view leaves out spots that lie this many times further out than most. */
const OUTLYING = 4;

export function MapPane(): JSX.Element {
  const { site, guide, sights, spots, wish, walk, spot, openSpot, placing, place } = useWorkspace();
  const container = useRef<HTMLDivElement>(null);
  const { map, attribution, hasFailed } = useSiteMap(container, site.area!.bounds!);
  const [hour, setHour] = useState<number>();
  const [showsAudiences, setShowsAudiences] = useState(false);
  // Without buildings to go by, the photos themselves show the shape of the place.
  const showsDensity = !!guide && !guide.map?.buildingCount;
  const { value: ground } = useCall(
    showsDensity
      ? (options) => forage.ground.getGround({ siteId: site.siteId, omitWays: true }, options)
      : undefined,
    [site.servingVersion],
  );

  useLayoutEffect(() => guide?.map && map?.showBase(site.siteId), [map, guide?.map?.mapId]);
  useLayoutEffect(() => map?.show('density', ground ? densityFeatures(ground.density!) : []), [map, ground]);
  useLayoutEffect(() => {
    const look = { hour, showsAudiences, wish, openSpot: spot, isBehindWalk: !!walk };
    map?.show('sights', sightMarkers(sights, look));
    map?.show('spots', spotMarkers(spots, look));
  }, [map, spots, hour, showsAudiences, wish.must.join(), wish.avoid.join(), spot, !walk]);
  useLayoutEffect(() => {
    map?.reserveNames((walk?.stops ?? sights).map(({ displayName }) => displayName));
  }, [map, sights, walk]);
  useLayoutEffect(() => {
    if (!wish.from) map?.frame(leadingPlaces(spots));
  }, [map, spots]);
  useLayoutEffect(() => {
    map?.show('legs', legFeatures(walk));
    map?.show('stops', walk?.stops.map(({ location }) => pointFeature(location!, {})) ?? []);
    if (walk?.stops.length) map?.frame(walk.legs.flatMap(({ points }) => points));
  }, [map, walk]);
  useLayoutEffect(() => {
    if (wish.from && walk?.stops.length === 0 && spots.length > 0)
      map?.frameAtFirst([wish.from, ...leadingPlaces(spots)]);
  }, [map, walk, spots]);
  useLayoutEffect(() => {
    if (spot) map?.reveal(spot.location!);
  }, [map, spot]);
  useLayoutEffect(() =>
    map?.onChoose((point, spotId) => {
      if (!placing && (spotId || spot)) openSpot(spotId);
      else if (spots.length > 0) place(placing ?? 'from', point);
    }),
  );

  const credits = [attribution, guide?.map?.attribution];
  return (
    <section class={placing ? 'map-pane placing' : 'map-pane'} aria-label="Map">
      <div class="map" ref={container} />
      {hasFailed && (
        <p class="map-message" role="alert">
          The map cannot be drawn; it needs a browser with WebGL. You can still plan from the list of sights.
        </p>
      )}
      {map && <WalkLabels map={map} />}
      {map && spots.length > 0 && (
        <>
          <LayerSwitch
            showsDensity={showsDensity}
            showsAudiences={showsAudiences}
            onChange={setShowsAudiences}
          />
          <div class="zoom card">
            <IconButton icon="plus" label="Zoom in" onClick={() => map.zoomBy(1)} />
            <IconButton icon="minus" label="Zoom out" onClick={() => map.zoomBy(-1)} />
          </div>
          <MapHint />
          <HourSlider hour={hour} onChange={setHour} />
        </>
      )}
      {map && <NoMap />}
      <p class="credits">{credits.filter(Boolean).join(' · ')}</p>
    </section>
  );
}

/** A few far-flung spots would otherwise shrink a city's center to a dot. */
function leadingPlaces(spots: Spot[]): Point[] {
  const places = spots.slice(0, FRAMED_SPOT_COUNT).map(({ location }) => location!);
  const meters = places.map((place) => distanceMeters(places[0], place));
  const medianMeters = meters.toSorted((a, b) => a - b)[places.length >> 1];
  return places.filter((_, index) => meters[index] <= OUTLYING * medianMeters);
}
