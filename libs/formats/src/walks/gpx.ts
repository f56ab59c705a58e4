import { toSeconds, type Walk } from '@forage/api';
import type { Point } from '@forage/geo';
import { siteTime, stopLabel } from './labels.ts';

/** GPX 1.1: a waypoint for each stop, and a track for each walk. Elements are in the schema's order. */
export function walkToGpx(walk: Walk): string {
  const title = `Photo walk: ${walk.siteDisplayName}`;
  const notices = walk.notices.map(({ message }) => message).join(' ');
  const walks = [walk, ...walk.alternatives];
  const prefix = (alternative: number): string => (alternative > 0 ? `Alternative ${alternative}: ` : '');
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<gpx version="1.1" creator="Forage" xmlns="http://www.topografix.com/GPX/1/1">',
    `  <metadata>${element('name', title)}${element('desc', notices)}</metadata>`,
    ...walks.flatMap((each, alternative) => waypoints(each, prefix(alternative))),
    ...walks.flatMap((each, alternative) => track(each, prefix(alternative) + title)),
    '</gpx>',
  ].join('\n');
}

function waypoints(walk: Walk, prefix: string): string[] {
  const waypoint = (location: Point, time: Date, name: string, advice = ''): string => {
    const description = siteTime(walk, time).slice('YYYY-MM-DDT'.length, 'YYYY-MM-DDThh:mm'.length) + advice;
    const content =
      element('time', time.toISOString()) + element('name', prefix + name) + element('desc', description);
    return `  <wpt ${coordinates(location)}>${content}</wpt>`;
  };
  const stops = walk.stops.map((stop, index) => {
    const advice = `, stay ${Math.round(toSeconds(stop.stayDuration) / 60)} min`;
    return waypoint(stop.location!, stop.arriveTime!, `${index + 1}. ${stopLabel(stop)}`, advice);
  });
  return [
    waypoint(walk.start!, walk.startTime!, 'Start'),
    ...stops,
    waypoint(walk.end!, walk.endTime!, 'End'),
  ];
}

function track({ start, legs }: Walk, name: string): string[] {
  const points = [start!, ...legs.flatMap((leg) => leg.points.slice(1))];
  return [
    `  <trk>${element('name', name)}<trkseg>`,
    ...points.map((point) => `    <trkpt ${coordinates(point)}/>`),
    '  </trkseg></trk>',
  ];
}

/** The schema's longitudes stop short of 180. */
function coordinates({ latitude, longitude }: Point): string {
  return `lat="${latitude.toFixed(7)}" lon="${longitude.toFixed(7).replace(/^180/, '-180')}"`;
}

/** XML has no way at all to write control characters and non-characters. */
function element(name: string, text: string): string {
  const escaped = text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<${name}>${escaped}</${name}>`;
}
