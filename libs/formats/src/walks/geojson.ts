import { LightPhase, toSeconds, type Walk } from '@forage/api';
import { geoJsonPoint, geoJsonPosition } from '../write-geojson.ts';
import { everyWalkOf, groupedStops, noticeMessages, siteTime, stopLabel } from './labels.ts';

/**
 * RFC 7946: the start, each stop and the end as points, and each leg as a line. `kind` tells them apart, and
 * `day` and `alternative` the walks. Stops that follow one another at a sight share a `sightNumber`.
 */
export function walkToGeoJson(walk: Walk): string {
  const features = everyWalkOf(walk).flatMap(({ walk: each, day, alternative }) =>
    featuresOf(each).map(([geometry, properties]) => ({
      type: 'Feature',
      geometry,
      properties: { ...properties, day, alternative },
    })),
  );
  return JSON.stringify({
    type: 'FeatureCollection',
    siteId: walk.siteId,
    modelVersion: walk.modelVersion,
    attribution: walk.attribution || undefined,
    notices: noticeMessages(walk),
    features,
  });
}

type Feature = [geometry: object, properties: object];

function featuresOf(walk: Walk): Feature[] {
  const stops = groupedStops(walk).map(({ stop, number, sightNumber }): Feature => [
    geoJsonPoint(stop.location!),
    {
      kind: stop.fixed ? 'break' : 'stop',
      number,
      sightNumber,
      name: stopLabel(stop),
      spotId: stop.spotId,
      sightId: stop.sightId,
      subject: stop.subject,
      bearingDegrees: stop.bearingDegrees && Math.round(stop.bearingDegrees) % 360,
      inside: stop.inside,
      needsTicket: stop.needsTicket,
      openingHours: stop.openingHours || undefined,
      time: siteTime(walk, stop.arriveTime!),
      staySeconds: toSeconds(stop.stayDuration),
      photographerCount: stop.photographerCount,
      sunAltitudeDegrees: stop.light?.sunAltitudeDegrees,
      sunAzimuthDegrees: stop.light?.sunAzimuthDegrees,
      goldenHour: stop.light?.phase === LightPhase.GOLDEN_HOUR,
      light: stop.light?.description || undefined,
      sunlit: stop.light?.sunlit,
      subjectSunlit: stop.light?.subjectSunlit,
      visitReason: stop.visitReason?.message,
      stayReason: stop.stayReason?.message,
    },
  ]);
  const legs = walk.legs.map(({ points, distanceMeters, duration, streets }, index): Feature => [
    { type: 'LineString', coordinates: points.map(geoJsonPosition) },
    {
      kind: 'leg',
      number: index + 1,
      distanceMeters,
      walkSeconds: toSeconds(duration),
      streets: streets.join(', '),
    },
  ]);
  return [
    [geoJsonPoint(walk.start!), { kind: 'start', name: 'Start', time: siteTime(walk, walk.startTime!) }],
    ...stops,
    [geoJsonPoint(walk.end!), { kind: 'end', name: 'End', time: siteTime(walk, walk.endTime!) }],
    ...legs,
  ];
}
