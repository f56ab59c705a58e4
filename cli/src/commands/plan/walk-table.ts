import {
  Audience,
  type Leg,
  type Light,
  LightPhase,
  type Omission,
  ReasonKind,
  type Stop,
  type TasteBasis,
  toSeconds,
  type Walk,
} from '@forage/api';
import {
  compassPoint,
  entryNotes,
  groupedStops,
  noticeMessages,
  streetsLabel,
} from '@forage/formats/walk-labels';
import { LocalFrame, type Point, RADIANS_PER_DEGREE } from '@forage/geo';
import { formatDuration } from '@forage/time/duration';
import { mapCredit } from '../../terminal/map-credit.ts';
import { counted, formatPoint, formatShare, printable } from '../../terminal/output.ts';
import { type Column, formatTable } from '../../terminal/table.ts';

const MAX_OMISSIONS_SHOWN = 3;
/** The other reasons for a stay hold for nearly every stop. */
const NOTEWORTHY_STAYS = new Set([ReasonKind.CLOSING, ReasonKind.VISIT_DURATION]);

interface Row {
  label: string;
  time: Date;
  location: Point;
  leg?: Leg;
  stop?: Stop;
  /** A line above the row, and one below it. */
  heading?: string;
  note?: string;
}

const LOCALS_COLUMN: Column<Row> = {
  heading: 'Locals',
  cell: ({ stop }) => formatShare(stop?.localShare),
  alignRight: true,
};

/** A walk as a person reads it, on the site's clocks. */
export function formatWalk(walk: Walk): string {
  const days = [walk, ...walk.laterDays];
  const alternatives = walk.alternatives.flatMap((other, index) => [
    `Alternative ${index + 1}: ${summary(other)}`,
    stopTable(other),
  ]);
  return [
    ...days.flatMap((day, index) => formatDay(day, days.length > 1 ? `Day ${index + 1}: ` : '')),
    ...alternatives,
    [...noticeMessages(walk), mapCredit(walk.attribution)].filter(Boolean).map(printable).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function formatDay(walk: Walk, prefix: string): string[] {
  if (walk.stops.length === 0) return [prefix + headline(walk)];
  return [
    [prefix + headline(walk), summary(walk), ...preferences(walk)].join('\n'),
    stopTable(walk),
    walk.omissions.slice(0, MAX_OMISSIONS_SHOWN).map(formatOmission).join('\n'),
  ];
}

function headline({ siteDisplayName, timeZone, startTime }: Walk): string {
  const day = startTime!.toLocaleDateString('en-GB', { timeZone, dateStyle: 'full' });
  return `Photo walk in ${printable(siteDisplayName)}, ${day} (${timeZone} time)`;
}

function summary({ startTime, endTime, stops, distanceMeters }: Walk): string {
  const total = formatDuration((endTime!.getTime() - startTime!.getTime()) / 1000);
  const views = stops.filter(({ fixed }) => !fixed);
  const staying = formatDuration(views.reduce((sum, stop) => sum + toSeconds(stop.stayDuration), 0));
  const sights = counted(new Set(views.map(({ sightId }) => sightId)).size, 'sight');
  return `${counted(views.length, 'stop')} at ${sights} in ${total}: ${formatDistance(distanceMeters)} on foot, ${staying} for photos`;
}

function preferences({ audience, taste }: Walk): string[] {
  return [
    ...(audience ? [`As its ${Audience[audience].toLowerCase()} see it`] : []),
    ...(taste ? formatTaste(taste) : []),
  ];
}

function formatTaste({ photoCount, siteCount, imageCount, matches, concepts }: TasteBasis): string[] {
  const sources = [
    photoCount > 0 && `${counted(photoCount, 'photo')} at ${counted(siteCount, 'site')}`,
    imageCount > 0 && counted(imageCount, 'image'),
  ].filter(Boolean);
  const subjects = concepts.length > 0 ? `: ${concepts.join(', ')}` : '';
  return [
    ...(sources.length > 0 ? [`For a taste drawn from ${sources.join(', ')}${subjects}`] : []),
    ...matches.map(
      (match) => `For "${match.interest}", matched to ${[...match.concepts, ...match.sights].join(', ')}`,
    ),
  ].map(printable);
}

function stopTable(walk: Walk): string {
  const { stops, legs } = walk;
  const rows: Row[] = [
    { label: 'Start', time: walk.startTime!, location: walk.start! },
    ...groupedStops(walk).map(({ stop, number, viewNumber }) => ({
      heading: viewNumber === 1 ? headingOf(nameOf(stop), legs[number - 1]) : undefined,
      note: noteOn(walk, stop, legs[number - 1]),
      label: `${number}`,
      time: stop.arriveTime!,
      location: stop.location!,
      leg: legs[number - 1],
      stop,
    })),
    {
      heading: headingOf('To the end', legs[stops.length]),
      label: 'End',
      time: walk.endTime!,
      location: walk.end!,
      leg: legs[stops.length],
    },
  ];
  const clock = clockOf(walk);
  const [columns, ...lines] = formatTable(rows, [
    { heading: '', cell: ({ label }) => label, alignRight: true },
    { heading: 'Walk', cell: ({ leg }) => (leg ? formatLeg(leg) : ''), alignRight: true },
    { heading: 'Arrive', cell: ({ time }) => clock.format(time) },
    {
      heading: 'Stay',
      cell: ({ stop }) => (stop ? formatDuration(toSeconds(stop.stayDuration)) : ''),
      alignRight: true,
    },
    { heading: 'Face', cell: ({ stop }) => formatBearing(stop?.bearingDegrees) },
    { heading: 'Where', cell: ({ location }) => formatPoint(location) },
    { heading: 'Spot', cell: ({ stop }) => stop?.spotId ?? '' },
    { heading: 'People', cell: ({ stop }) => stop?.photographerCount || '', alignRight: true },
    ...(stops.some(({ localShare }) => localShare !== undefined) ? [LOCALS_COLUMN] : []),
    { heading: 'Sun', cell: ({ stop }) => (stop ? formatLight(stop.light!) : '') },
  ]).split('\n');
  const indent = ' '.repeat('Start  '.length);
  const body = rows.flatMap(({ heading, note }, index) => [
    ...(heading ? ['', printable(heading)] : []),
    lines[index],
    ...(note ? [indent + printable(note)] : []),
  ]);
  return [columns, ...body].join('\n');
}

function headingOf(name: string, leg: Leg | undefined): string {
  return [name, streetsLabel(leg)].filter(Boolean).join(', ');
}

function formatBearing(degrees: number | undefined): string {
  return degrees === undefined ? '' : `${compassPoint(degrees).padEnd(2)} ${Math.round(degrees) % 360}°`;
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

function formatLight(light: Light): string {
  return [formatSun(light), light.description].filter(Boolean).join(', ');
}

function formatSun({ sunAltitudeDegrees, sunAzimuthDegrees, phase }: Light): string {
  if (phase === LightPhase.NIGHT) return 'night';
  if (phase === LightPhase.BLUE_HOUR) return 'blue hour';
  const position = `${Math.round(sunAltitudeDegrees)}° ${compassPoint(sunAzimuthDegrees)}`;
  return phase === LightPhase.GOLDEN_HOUR ? `${position}, golden` : position;
}

function noteOn(walk: Walk, stop: Stop, { waitDuration, waitsForLight }: Leg): string {
  const { subject, fixed, visitReason, lightReason, stayReason } = stop;
  const wait = formatDuration(toSeconds(waitDuration));
  const notes = [
    visitReason!.message,
    lightReason?.message,
    waitDuration &&
      (fixed
        ? `you get there ${wait} early`
        : `wait ${wait} for ${waitsForLight ? 'the light' : 'it to open'}`),
    ...entryNotes(walk, stop),
    NOTEWORTHY_STAYS.has(stayReason!.kind) && stayReason!.message,
  ];
  const text = `${subject ? `${subject}: ` : ''}${notes.filter(Boolean).join('; ')}`;
  return text[0].toUpperCase() + text.slice(1);
}

function formatOmission(omission: Omission): string {
  const { reason, extraDuration } = omission;
  const extra = extraDuration ? ` (it would add ${formatDuration(toSeconds(extraDuration))})` : '';
  return printable(`Left out ${nameOf(omission)}: ${reason!.message}${extra}.`);
}

function nameOf({ sightId, displayName }: Stop | Omission): string {
  return sightId ? `${displayName} (${sightId})`.trim() : displayName;
}

function formatDistance(meters: number): string {
  return meters < 1000 ? `${Math.round(meters)} m` : `${(meters / 1000).toFixed(1)} km`;
}
