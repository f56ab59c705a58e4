import { toSeconds, type Walk } from '@forage/api';
import type { Point } from '@forage/geo';
import { siteTime, stopLabel } from './labels.ts';

/** RFC 7946: the start, each stop and the end as points, and each leg as a line. `kind` tells them apart. */
export function walkToGeoJson(walk: Walk): string {
  const stops = walk.stops.map((stop, index) =>
    pointFeature(stop.location!, {
      kind: 'stop',
      number: index + 1,
      name: stopLabel(stop),
      spotId: stop.spotId,
      time: siteTime(walk, stop.arriveTime!),
      staySeconds: toSeconds(stop.stayDuration),
      photographerCount: stop.photographerCount,
    }),
  );
  const legs = walk.legs.map(({ points, distanceMeters, duration }, index) => ({
    type: 'Feature',
    geometry: { type: 'LineString', coordinates: points.map(position) },
    properties: { kind: 'leg', number: index + 1, distanceMeters, walkSeconds: toSeconds(duration) },
  }));
  return JSON.stringify({
    type: 'FeatureCollection',
    siteId: walk.siteId,
    modelVersion: walk.modelVersion,
    notices: walk.notices.map(({ message }) => message),
    features: [
      pointFeature(walk.start!, { kind: 'start', name: 'Start', time: siteTime(walk, walk.startTime!) }),
      ...stops,
      pointFeature(walk.end!, { kind: 'end', name: 'End', time: siteTime(walk, walk.endTime!) }),
      ...legs,
    ],
  });
}

function pointFeature(location: Point, properties: object): object {
  return { type: 'Feature', geometry: { type: 'Point', coordinates: position(location) }, properties };
}

/** Seven decimals are about a centimeter. */
function position({ latitude, longitude }: Point): number[] {
  return [longitude, latitude].map((degrees) => Number(degrees.toFixed(7)));
}
