import type { Point } from '@forage/geo';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useConnection } from '../api/connection.ts';
import { useCall } from '../api/use-call.ts';
import { type Place, useWorkspace, type WorkspaceState } from '../app/context.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { densityFeatures, legFeatures, pointFeature } from './features.ts';
import { HourSlider } from './hour-slider.tsx';
import { LayerSwitch } from './layer-switch.tsx';
import { MapHint } from './map-hint.tsx';
import { sightMarkers, spotMarkers } from './markers.ts';
import { NoMap } from './no-map.tsx';
import { PointMenu } from './point-menu.tsx';
import { SunLayer } from './sun-layer.tsx';
import { useFraming } from './use-framing.ts';
import { useSiteMap } from './use-site-map.ts';
import { WalkLabels } from './walk-labels.tsx';

export function MapPane(): JSX.Element {
  const workspace = useWorkspace();
  const { site, guide, sights, spots, wish, tab, walk, walking, spot, openSpot, placing, place } = workspace;
  const { showsAudiences, audiences } = workspace;
  const usualLocalShare = audiences?.visits?.localShare;
  const container = useRef<HTMLDivElement>(null);
  const { map, attribution, hasFailed } = useSiteMap(container, site.area!.bounds!);
  const { attempt } = useConnection();
  const [hour, setHour] = useState<number>();
  const [menuPoint, setMenuPoint] = useState<Point>();
  // Without buildings to go by, the photos themselves show the shape of the place.
  const showsDensity = !!guide && !guide.map?.buildingCount;
  const { value: ground } = useCall(
    showsDensity
      ? (options) => forage.ground.getGround({ siteId: site.siteId, omitWays: true }, options)
      : undefined,
    [site.servingVersion],
  );

  useLayoutEffect(() => guide?.map && map?.showBase(site.siteId), [map, guide?.map?.mapId]);
  useLayoutEffect(() => map?.base.retry(), [attempt]);
  useLayoutEffect(() => map?.show('density', ground ? densityFeatures(ground.density!) : []), [map, ground]);
  const look = { hour, showsAudiences, usualLocalShare, wish, openSpot: spot, isBehindWalk: !!walk };
  const lookInputs = [
    map,
    spots,
    hour,
    showsAudiences,
    usualLocalShare,
    wish.must.join(),
    wish.avoid.join(),
    spot,
    !walk,
  ];
  useLayoutEffect(() => map?.show('spots', spotMarkers(spots, look)), lookInputs);
  useLayoutEffect(
    () => map?.show('sights', sightMarkers(sights, look, walk?.stops ?? [])),
    [...lookInputs, walk],
  );
  useLayoutEffect(() => {
    map?.reserveNames(sights.map(({ displayName }) => displayName));
  }, [map, sights]);
  useLayoutEffect(() => {
    map?.show('legs', legFeatures(walk, !!walking));
    map?.show('stops', walk?.stops.map(({ location }) => pointFeature(location!, {})) ?? []);
  }, [map, walk]);
  const showAll = useFraming(map);

  const awaited = awaitedPlace(workspace);
  const isPlanning = !walking && tab !== 'sheet' && spots.length > 0;
  useLayoutEffect(() => setMenuPoint(undefined), [wish]);
  useLayoutEffect(() =>
    map?.onChoose((point, spotId) => {
      if (tab === 'sheet') return;
      if (!placing && (spotId || spot)) openSpot(spotId);
      else if (isPlanning && awaited) place(awaited, point);
      else if (isPlanning) setMenuPoint(menuPoint ? undefined : point);
    }),
  );

  const credits = [attribution, guide?.map?.attribution];
  return (
    <section class={placing ? 'map-pane placing' : 'map-pane'} data-tab={tab} aria-label="Map">
      <div class="map" ref={container} />
      {hasFailed && (
        <p class="map-message" role="alert">
          The map cannot be drawn; it needs a browser with WebGL. You can still plan from the list of sights.
        </p>
      )}
      {map && <SunLayer map={map} />}
      {map && <WalkLabels map={map} />}
      {map && isPlanning && <LayerSwitch showsDensity={showsDensity} />}
      {map && spots.length > 0 && (
        <div class="zoom card no-print">
          <IconButton icon="plus" label="Zoom in" onClick={() => map.zoomBy(1)} />
          <IconButton icon="minus" label="Zoom out" onClick={() => map.zoomBy(-1)} />
          <IconButton
            icon="fit"
            label={walk ? 'Show the whole walk' : 'Show the whole site'}
            onClick={showAll}
          />
        </div>
      )}
      {map && isPlanning && (
        <>
          {awaited && (placing || !spot) && <MapHint awaited={awaited} />}
          <HourSlider hour={hour} onChange={setHour} />
        </>
      )}
      {map && !walking && tab !== 'sheet' && <NoMap />}
      {map && menuPoint && <PointMenu map={map} point={menuPoint} onClose={() => setMenuPoint(undefined)} />}
      <p class="credits">{credits.filter(Boolean).join(' · ')}</p>
    </section>
  );
}

/** What a click on the open map sets: what she is choosing, the start that is lacking, or the end that is at fault. */
function awaitedPlace({ placing, ends, plan }: WorkspaceState): Place | undefined {
  if (placing) return placing;
  if (!ends.from || plan.error?.field === 'start') return 'from';
  return plan.error?.field === 'end' ? 'to' : undefined;
}
