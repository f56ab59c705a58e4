import { type Leg, type Stop, toSeconds, type Walk } from '@forage/api';
import { LocalFrame, type Point, RADIANS_PER_DEGREE } from '@forage/geo';
import { counted, printable } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';
import { formatDuration } from './duration.ts';

const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

interface Row {
  label: string;
  time: Date;
  location: Point;
  leg?: Leg;
  stop?: Stop;
}

/** A walk as a person reads it, on the site's clocks. */
export function formatWalk(walk: Walk): string {
  const notices = walk.notices.map(({ message }) => printable(message));
  return [headline(walk), stopTable(walk), notices.join('\n')].filter(Boolean).join('\n\n');
}

export function formatPoint({ latitude, longitude }: Point): string {
  return `${latitude.toFixed(5)},${longitude.toFixed(5)}`;
}

function headline({ siteDisplayName, timeZone, startTime, endTime, stops, distanceMeters }: Walk): string {
  const day = startTime!.toLocaleDateString('en-GB', { timeZone, dateStyle: 'full' });
  const total = formatDuration((endTime!.getTime() - startTime!.getTime()) / 1000);
  const staying = formatDuration(stops.reduce((sum, stop) => sum + toSeconds(stop.stayDuration), 0));
  return [
    `Photo walk in ${printable(siteDisplayName)}, ${day} (${timeZone} time)`,
    `${counted(stops.length, 'stop')} in ${total}: ${formatDistance(distanceMeters)} on foot, ${staying} for photos`,
  ].join('\n');
}

function stopTable(walk: Walk): string {
  const { stops, legs } = walk;
  const rows: Row[] = [
    { label: 'Start', time: walk.startTime!, location: walk.start! },
    ...stops.map((stop, index) => ({
      label: `${index + 1}`,
      time: stop.arriveTime!,
      location: stop.location!,
      leg: legs[index],
      stop,
    })),
    { label: 'End', time: walk.endTime!, location: walk.end!, leg: legs[stops.length] },
  ];
  const clock = clockOf(walk);
  return formatTable(rows, [
    { heading: '', cell: ({ label }) => label, alignRight: true },
    { heading: 'Walk', cell: ({ leg }) => (leg ? formatLeg(leg) : ''), alignRight: true },
    { heading: 'Arrive', cell: ({ time }) => clock.format(time) },
    {
      heading: 'Stay',
      cell: ({ stop }) => (stop ? formatDuration(toSeconds(stop.stayDuration)) : ''),
      alignRight: true,
    },
    { heading: 'Where', cell: ({ location }) => formatPoint(location) },
    { heading: 'Spot', cell: ({ stop }) => stop?.spotId ?? '' },
    { heading: 'Photographers', cell: ({ stop }) => stop?.photographerCount ?? '', alignRight: true },
  ]);
}

/** Names the day on a walk across midnight, and the offset on one across a clock change. */
function clockOf({ timeZone, startTime, endTime }: Walk): Intl.DateTimeFormat {
  const changes = (options: Intl.DateTimeFormatOptions, part: string): boolean => {
    const format = new Intl.DateTimeFormat('en-GB', { timeZone, ...options });
    const read = (time?: Date): unknown =>
      format.formatToParts(time).find(({ type }) => type === part)?.value;
    return read(startTime) !== read(endTime);
  };
  return new Intl.DateTimeFormat('en-GB', {
    timeZone,
    hour: '2-digit',
    minute: '2-digit',
    weekday: changes({ weekday: 'short' }, 'weekday') ? 'short' : undefined,
    timeZoneName: changes({ timeZoneName: 'shortOffset' }, 'timeZoneName') ? 'shortOffset' : undefined,
  });
}

function formatLeg({ points, distanceMeters }: Leg): string {
  const frame = new LocalFrame(points[0]);
  const { latitude, longitude } = points.at(-1)!;
  const degrees = Math.atan2(frame.eastMeters(longitude), frame.northMeters(latitude)) / RADIANS_PER_DEGREE;
  const direction = distanceMeters > 0 ? COMPASS.at(Math.round(degrees / 45))! : '';
  return `${formatDistance(distanceMeters)} ${direction.padEnd(2)}`;
}

function formatDistance(meters: number): string {
  return meters < 1000 ? `${Math.round(meters)} m` : `${(meters / 1000).toFixed(1)} km`;
}
