import { LightPhase, toSeconds, type Walk } from '@forage/api';
import type { Point } from '@forage/geo';
import { siteTime, stopLabel } from './labels.ts';

/**
 * RFC 7946: the start, each stop and the end as points, and each leg as a line. `kind` tells them apart, and
 * `alternative` numbers the walks from 0.
 */
export function walkToGeoJson(walk: Walk): string {
  const features = [walk, ...walk.alternatives].flatMap((each, alternative) =>
    featuresOf(each).map(([geometry, properties]) => ({
      type: 'Feature',
      geometry,
      properties: { ...properties, alternative },
    })),
  );
  const notices = walk.notices.map(({ message }) => message);
  return JSON.stringify({
    type: 'FeatureCollection',
    siteId: walk.siteId,
    modelVersion: walk.modelVersion,
    notices,
    features,
  });
}

type Feature = [geometry: object, properties: object];

function featuresOf(walk: Walk): Feature[] {
  const stops = walk.stops.map((stop, index): Feature => [
    pointAt(stop.location!),
    {
      kind: 'stop',
      number: index + 1,
      name: stopLabel(stop),
      spotId: stop.spotId,
      time: siteTime(walk, stop.arriveTime!),
      staySeconds: toSeconds(stop.stayDuration),
      photographerCount: stop.photographerCount,
      sunAltitudeDegrees: stop.light?.sunAltitudeDegrees,
      sunAzimuthDegrees: stop.light?.sunAzimuthDegrees,
      goldenHour: stop.light?.phase === LightPhase.GOLDEN_HOUR,
      visitReason: stop.visitReason?.message,
      stayReason: stop.stayReason?.message,
    },
  ]);
  const legs = walk.legs.map(({ points, distanceMeters, duration }, index): Feature => [
    { type: 'LineString', coordinates: points.map(position) },
    { kind: 'leg', number: index + 1, distanceMeters, walkSeconds: toSeconds(duration) },
  ]);
  return [
    [pointAt(walk.start!), { kind: 'start', name: 'Start', time: siteTime(walk, walk.startTime!) }],
    ...stops,
    [pointAt(walk.end!), { kind: 'end', name: 'End', time: siteTime(walk, walk.endTime!) }],
    ...legs,
  ];
}

function pointAt(location: Point): object {
  return { type: 'Point', coordinates: position(location) };
}

/** Seven decimals are about a centimeter. */
function position({ latitude, longitude }: Point): number[] {
  return [longitude, latitude].map((degrees) => Number(degrees.toFixed(7)));
}
