import { toSeconds, type Walk } from '@forage/api';
import type { Point } from '@forage/geo';
import { siteTime, stopLabel } from './labels.ts';

/** GPX 1.1: a waypoint for each stop, and a track through the legs. Elements are in the schema's order. */
export function walkToGpx(walk: Walk): string {
  const title = element('name', `Photo walk: ${walk.siteDisplayName}`);
  const notices = element('desc', walk.notices.map(({ message }) => message).join(' '));
  const waypoint = (location: Point, time: Date, name: string, advice = ''): string => {
    const description = `${siteTime(walk, time).slice(11, 16)}${advice}`;
    const content =
      element('time', time.toISOString()) + element('name', name) + element('desc', description);
    return `  <wpt ${coordinates(location)}>${content}</wpt>`;
  };
  const stops = walk.stops.map((stop, index) => {
    const advice = `, stay ${Math.round(toSeconds(stop.stayDuration) / 60)} min`;
    return waypoint(stop.location!, stop.arriveTime!, `${index + 1}. ${stopLabel(stop)}`, advice);
  });
  const track = walk.legs.flatMap(({ points }, index) => points.slice(index === 0 ? 0 : 1));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<gpx version="1.1" creator="Forage" xmlns="http://www.topografix.com/GPX/1/1">',
    `  <metadata>${title}${notices}</metadata>`,
    waypoint(walk.start!, walk.startTime!, 'Start'),
    ...stops,
    waypoint(walk.end!, walk.endTime!, 'End'),
    `  <trk>${title}<trkseg>`,
    ...track.map((point) => `    <trkpt ${coordinates(point)}/>`),
    '  </trkseg></trk>',
    '</gpx>',
  ].join('\n');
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
