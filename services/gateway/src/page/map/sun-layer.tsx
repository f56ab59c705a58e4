import type { Stop } from '@forage/api';
import { siteClockTime } from '@forage/formats/walks';
import { RADIANS_PER_DEGREE } from '@forage/geo';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useWorkspace, type WorkspaceState } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';
import { centeredAt, useRedrawOnMove } from './overlay.ts';
import { shadowFeatures } from './shadows.ts';
import type { SiteMap } from './site-map.ts';
import { SHADOWS_ZOOM } from './style.ts';

const RAY_PIXELS = 70;

/** The sun and the buildings' shadows at the time of arrival at one stop. */
export function SunLayer({ map }: { map: SiteMap }): JSX.Element | null {
  const workspace = useWorkspace();
  useRedrawOnMove(map);
  const isClose = map.zoom >= SHADOWS_ZOOM;
  const stop = stopInFocus(workspace, map, isClose);
  const light = stop?.light && stop.light.sunAltitudeDegrees > 0 ? stop.light : undefined;
  const castsShadows = isClose && !!light && !!workspace.guide?.map?.buildingCount;

  useLayoutEffect(() => {
    if (!castsShadows) return undefined;
    const stopWatching = map.base.watchBuildings((buildings) =>
      map.show('shadows', shadowFeatures(buildings, light)),
    );
    return () => (stopWatching(), map.show('shadows', []));
  }, [map, castsShadows, light?.sunAltitudeDegrees, light?.sunAzimuthDegrees]);

  if (!stop || !light) return null;
  const from = map.pixelOf(stop.location!);
  const azimuth = light.sunAzimuthDegrees * RADIANS_PER_DEGREE;
  const sun = { x: from.x + RAY_PIXELS * Math.sin(azimuth), y: from.y - RAY_PIXELS * Math.cos(azimuth) };
  const time = siteClockTime(workspace.site, stop.arriveTime!);
  return (
    <>
      <div class="overlay" aria-hidden="true">
        <svg>
          <line class="ray" x1={from.x} y1={from.y} x2={sun.x} y2={sun.y} />
        </svg>
        <span class="sun" style={centeredAt(sun)}>
          <Icon name="sun" /> {time}
        </span>
      </div>
      {castsShadows && <p class="shadow-note">Shadows at {time}, estimated</p>}
    </>
  );
}

/** The open stop, the next one or, close up, the one nearest to the middle of the map. */
function stopInFocus(
  { walk, walking, spot, tab }: WorkspaceState,
  map: SiteMap,
  isClose: boolean,
): Stop | undefined {
  const stops = walk?.stops ?? [];
  if (spot) return stops.find(({ spotId }) => spotId === spot.spotId);
  if (walking) return stops[0];
  if (!isClose || tab === 'sheet') return undefined;
  const { width, height } = map.size;
  const offCenter = ({ location }: Stop): number => {
    const { x, y } = map.pixelOf(location!);
    return Math.max(Math.abs(x / width - 0.5), Math.abs(y / height - 0.5));
  };
  return stops.filter((stop) => offCenter(stop) < 0.5).toSorted((a, b) => offCenter(a) - offCenter(b))[0];
}
