import {
  Audience,
  type Leg,
  type Light,
  LightPhase,
  type Omission,
  type Stop,
  type TasteBasis,
  toSeconds,
  type Walk,
} from '@forage/api';
import { LocalFrame, type Point, RADIANS_PER_DEGREE } from '@forage/geo';
import { formatDuration } from '@forage/time/duration';
import { counted, percent, printable } from '../../terminal/output.ts';
import { type Column, formatTable } from '../../terminal/table.ts';

const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

const MAX_OMISSIONS_SHOWN = 3;

interface Row {
  label: string;
  time: Date;
  location: Point;
  leg?: Leg;
  stop?: Stop;
}

const LOCALS_COLUMN: Column<Row> = {
  heading: 'Locals',
  cell: ({ stop }) => formatShare(stop?.localShare),
  alignRight: true,
};

/** A walk as a person reads it, on the site's clocks. */
export function formatWalk(walk: Walk): string {
  const notices = walk.notices.map(({ message }) => printable(message));
  const omissions = walk.omissions.slice(0, MAX_OMISSIONS_SHOWN).map(formatOmission);
  const alternatives = walk.alternatives.flatMap((other, index) => [
    `Alternative ${index + 1}: ${summary(other)}`,
    stopTable(other),
  ]);
  const body =
    walk.stops.length > 0
      ? [[headline(walk), summary(walk), ...leanings(walk)].join('\n'), stopTable(walk), omissions.join('\n')]
      : [headline(walk)];
  return [...body, ...alternatives, notices.join('\n')].filter(Boolean).join('\n\n');
}

export function formatPoint({ latitude, longitude }: Point): string {
  return `${latitude.toFixed(5)},${longitude.toFixed(5)}`;
}

export function formatShare(share: number | undefined): string {
  return share === undefined ? '' : percent(share);
}

function headline({ siteDisplayName, timeZone, startTime }: Walk): string {
  const day = startTime!.toLocaleDateString('en-GB', { timeZone, dateStyle: 'full' });
  return `Photo walk in ${printable(siteDisplayName)}, ${day} (${timeZone} time)`;
}

function summary({ startTime, endTime, stops, distanceMeters }: Walk): string {
  const total = formatDuration((endTime!.getTime() - startTime!.getTime()) / 1000);
  const staying = formatDuration(stops.reduce((sum, stop) => sum + toSeconds(stop.stayDuration), 0));
  return `${counted(stops.length, 'stop')} in ${total}: ${formatDistance(distanceMeters)} on foot, ${staying} for photos`;
}

function leanings({ audience, taste }: Walk): string[] {
  return [
    ...(audience ? [`As its ${Audience[audience].toLowerCase()} see it`] : []),
    ...(taste ? [formatTaste(taste)] : []),
  ];
}

function formatTaste({ photoCount, siteCount, imageCount, interests, concepts }: TasteBasis): string {
  const sources = [
    photoCount > 0 && `${counted(photoCount, 'photo')} at ${counted(siteCount, 'site')}`,
    imageCount > 0 && counted(imageCount, 'image'),
    ...interests.map((interest) => `"${interest}"`),
  ];
  const leaning = concepts.length > 0 ? `: ${concepts.join(', ')}` : '';
  return printable(`For a taste drawn from ${sources.filter(Boolean).join(', ')}${leaning}`);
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
    { heading: 'Spot', cell: ({ stop }) => (stop ? nameOf(stop) : '') },
    { heading: 'People', cell: ({ stop }) => stop?.photographerCount ?? '', alignRight: true },
    ...(stops.some(({ localShare }) => localShare !== undefined) ? [LOCALS_COLUMN] : []),
    { heading: 'Sun', cell: ({ stop }) => (stop ? formatLight(stop.light!) : '') },
    { heading: 'Why', cell: ({ stop, leg }) => (stop ? formatReasons(stop, leg!) : '') },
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
  const direction = distanceMeters > 0 ? compassPoint(degrees) : '';
  return `${formatDistance(distanceMeters)} ${direction.padEnd(2)}`;
}

function formatLight({ sunAltitudeDegrees, sunAzimuthDegrees, phase }: Light): string {
  if (phase === LightPhase.NIGHT) return 'night';
  if (phase === LightPhase.BLUE_HOUR) return 'blue hour';
  const position = `${Math.round(sunAltitudeDegrees)}° ${compassPoint(sunAzimuthDegrees)}`;
  return phase === LightPhase.GOLDEN_HOUR ? `${position}, golden` : position;
}

function formatReasons({ visitReason, stayReason }: Stop, { waitDuration }: Leg): string {
  const wait = waitDuration ? `; wait ${formatDuration(toSeconds(waitDuration))} for it to open` : '';
  return `${visitReason!.message}${wait}; ${stayReason!.message}`;
}

function formatOmission(omission: Omission): string {
  const { reason, extraDuration } = omission;
  const extra = extraDuration ? ` (it would add ${formatDuration(toSeconds(extraDuration))})` : '';
  return printable(`Left out ${nameOf(omission)}: ${reason!.message}${extra}.`);
}

function nameOf({ spotId, displayName }: Stop | Omission): string {
  return displayName ? `${displayName} (${spotId})` : spotId;
}

function compassPoint(degrees: number): string {
  return COMPASS.at(Math.round(degrees / 45) % COMPASS.length)!;
}

function formatDistance(meters: number): string {
  return meters < 1000 ? `${Math.round(meters)} m` : `${(meters / 1000).toFixed(1)} km`;
}
