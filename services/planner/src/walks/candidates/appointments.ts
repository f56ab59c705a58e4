// A request's breaks as they fall on one walk, and what to say when they cannot be kept.
import { ForageError, invalidArgument } from '@forage/api';
import type { FixedStop } from '../request/breaks.ts';
import { secondsTo, type WalkContext } from '../request/context.ts';
import { asClockTime, nextOccurrence } from '../request/start-time.ts';
import { asDuration, quoted } from '../wording.ts';
import { openSpans, type Span, spanFor, whileBothOpen } from './open-spans.ts';

/** A stop with one span, which its stay fills. */
export interface Appointment extends FixedStop {
  open: [Span];
  minStaySeconds: number;
  maxStaySeconds: number;
}

/** In order of time. They are known to fit, if the walk has no other stop. */
export function appointmentsOf(context: WalkContext): Appointment[] {
  const { fixedStops, startEpochSeconds, clock } = context;
  const appointments = fixedStops
    .map((stop): Appointment => {
      const { staySeconds } = stop;
      const openSeconds = nextOccurrence(stop.time, startEpochSeconds, clock) - startEpochSeconds;
      const open: [Span] = [{ openSeconds, closeSeconds: openSeconds + staySeconds }];
      return { ...stop, open, minStaySeconds: staySeconds, maxStaySeconds: staySeconds };
    })
    .sort(({ open: [first] }, { open: [second] }) => first.openSeconds - second.openSeconds);
  for (const appointment of appointments) checkTime(appointment, context);
  checkLegs(appointments, context);
  return appointments;
}

function checkTime(
  { field, name, entrance, staySeconds, open: [span] }: Appointment,
  context: WalkContext,
): void {
  const { model, clock, startEpochSeconds, budgetSeconds } = context;
  if (span.openSeconds < 0 || span.closeSeconds > budgetSeconds) {
    const walk = `${clockAt(0, context)} to ${clockAt(budgetSeconds, context)}`;
    const message = `${quoted(name)} at ${clockAt(span.openSeconds, context)} does not lie within the walk, which is from ${walk}; check its date, move or shorten it, or allow more time.`;
    throw invalidArgument(`${field}.local_time`, 'BREAK_OUTSIDE_WALK', message);
  }
  if (!entrance) return;
  const open = whileBothOpen(
    openSpans(model.hours, clock, startEpochSeconds),
    openSpans(entrance.hours, clock, startEpochSeconds),
  );
  if ((spanFor(open, span.openSeconds, staySeconds)?.openSeconds ?? Infinity) <= span.openSeconds) return;
  const message = `${quoted(entrance.displayName)} is not open from ${clockAt(span.openSeconds, context)} to ${clockAt(span.closeSeconds, context)}; choose another time.`;
  throw new ForageError('FAILED_PRECONDITION', 'BREAK_CLOSED', message, `${field}.local_time`);
}

function checkLegs(appointments: Appointment[], context: WalkContext): void {
  const start = { name: 'the start', waypoint: context.start, seconds: 0 };
  const end = { name: 'the end', waypoint: context.end, seconds: context.budgetSeconds };
  const timed = (side: keyof Span): (typeof start)[] =>
    appointments.map(({ name, waypoint, open }) => ({
      name: quoted(name),
      waypoint,
      seconds: open[0][side],
    }));
  const departures = [start, ...timed('closeSeconds')];
  for (const [index, to] of appointments.length > 0 ? [...timed('openSeconds'), end].entries() : []) {
    const from = departures[index];
    const [walkSeconds] = secondsTo(context, [from.waypoint], to.waypoint);
    const lateSeconds = from.seconds + walkSeconds - to.seconds;
    if (lateSeconds <= 0) continue;
    const message =
      walkSeconds === Infinity
        ? `No walkable way leads from ${from.name} to ${to.name}; choose another place.`
        : `Leaving ${from.name} at ${clockAt(from.seconds, context)}, you reach ${to.name} ${asDuration(lateSeconds)} after ${clockAt(to.seconds, context)}; allow that much more between them, or choose a nearer place.`;
    throw invalidArgument(
      appointments[Math.min(index, appointments.length - 1)].field,
      'BREAK_UNREACHABLE',
      message,
    );
  }
}

function clockAt(seconds: number, { startEpochSeconds, clock }: WalkContext): string {
  return asClockTime(startEpochSeconds + seconds, clock);
}
