import { toSeconds, type Walk } from '@forage/api';
import { distanceMeters, lineMeters, type Point } from '@forage/geo';
import {
  compassPoint,
  entryNotes,
  everyWalkOf,
  type GroupedStop,
  groupedStops,
  noticeMessages,
  siteClockTime,
  stopLabel,
  streetsLabel,
} from './labels.ts';

/** GPX 1.1: a waypoint for each stop, and a track for each walk. Elements are in the schema's order. */
export function walkToGpx(walk: Walk): string {
  const title = `Photo walk: ${walk.siteDisplayName}`;
  const walks = everyWalkOf(walk).map(({ walk: each, day, alternative }) => ({
    each,
    prefix:
      alternative > 0 ? `Alternative ${alternative}: ` : walk.laterDays.length > 0 ? `Day ${day}: ` : '',
  }));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<gpx version="1.1" creator="Forage" xmlns="http://www.topografix.com/GPX/1/1">',
    `  <metadata>${element('name', title)}${element('desc', noticeMessages(walk).join(' '))}${copyright(walk)}</metadata>`,
    ...walks.flatMap(({ each, prefix }) => waypoints(each, prefix)),
    ...walks.flatMap(({ each, prefix }) => track(each, prefix + title)),
    '</gpx>',
  ].join('\n');
}

function copyright({ attribution }: Walk): string {
  if (!attribution) return '';
  const license = attribution.includes('OpenStreetMap')
    ? element('license', 'https://www.openstreetmap.org/copyright')
    : '';
  return `<copyright author="${escaped(attribution)}">${license}</copyright>`;
}

function waypoints(walk: Walk, prefix: string): string[] {
  const waypoint = (location: Point, time: Date, name: string, notes: string[]): string => {
    const description = [siteClockTime(walk, time), ...notes.filter(Boolean)].join(', ');
    const content =
      element('time', time.toISOString()) + element('name', prefix + name) + element('desc', description);
    return `  <wpt ${coordinates(location)}>${content}</wpt>`;
  };
  const stops = groupedStops(walk).map((grouped) => {
    const { stop, number } = grouped;
    return waypoint(stop.location!, stop.arriveTime!, nameOf(grouped), [
      `stay ${Math.round(toSeconds(stop.stayDuration) / 60)} min`,
      stop.subject && `photograph ${stop.subject}`,
      stop.bearingDegrees === undefined ? '' : `face ${compassPoint(stop.bearingDegrees)}`,
      ...entryNotes(walk, stop),
      stop.light?.description ?? '',
      streetsLabel(walk.legs[number - 1]).replace(/^by/, 'get there by'),
    ]);
  });
  return [
    waypoint(walk.start!, walk.startTime!, 'Start', []),
    ...stops,
    waypoint(walk.end!, walk.endTime!, 'End', [streetsLabel(walk.legs[stops.length])]),
  ];
}

function nameOf({ stop, number, viewNumber, viewCount }: GroupedStop): string {
  return `${number}. ${stopLabel(stop)}${viewCount > 1 ? ` (${viewNumber} of ${viewCount})` : ''}`;
}

function track(walk: Walk, name: string): string[] {
  return [
    `  <trk>${element('name', name)}<trkseg>`,
    ...timedPoints(walk).map(
      ({ point, time }) => `    <trkpt ${coordinates(point)}>${element('time', time.toISOString())}</trkpt>`,
    ),
    '  </trkseg></trk>',
  ];
}

/** Each leg is walked at an even speed. A stop is there twice: on reaching it, and on leaving. */
function timedPoints({ start, startTime, legs, stops }: Walk): { point: Point; time: Date }[] {
  const timed = [{ point: start!, time: startTime! }];
  for (const [index, { points, duration }] of legs.entries()) {
    const setOut = timed.at(-1)!.time;
    const legMeters = lineMeters(points);
    let meters = 0;
    for (let at = 1; at < points.length; at++) {
      meters += distanceMeters(points[at - 1], points[at]);
      timed.push({ point: points[at], time: later(setOut, toSeconds(duration) * (meters / legMeters || 0)) });
    }
    const stop = stops.at(index);
    if (stop)
      timed.push({ point: stop.location!, time: later(stop.arriveTime!, toSeconds(stop.stayDuration)) });
  }
  return timed;
}

function later(time: Date, seconds: number): Date {
  return new Date(time.getTime() + Math.round(1000 * seconds));
}

/** The schema's longitudes stop short of 180. */
function coordinates({ latitude, longitude }: Point): string {
  return `lat="${latitude.toFixed(7)}" lon="${longitude.toFixed(7).replace(/^180/, '-180')}"`;
}

function element(name: string, text: string): string {
  return `<${name}>${escaped(text)}</${name}>`;
}

/** XML has no way at all to write control characters and non-characters. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
