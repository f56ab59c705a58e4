// What a walk's legs pass that the map does not always let one pass. Routes are found for no time in particular.
import { toSeconds, type Walk } from '@forage/api';
import { openSpans } from '../candidates/open-spans.ts';
import type { WalkContext } from '../request/context.ts';
import { quoted } from '../wording.ts';

export function closedWayMessage({ model, clock }: WalkContext, walk: Walk): string | undefined {
  const closed = walk.legs.flatMap(({ openingHours, duration }, index) => {
    const before = walk.stops[index - 1];
    const leaveEpochSeconds =
      (before?.arriveTime ?? walk.startTime!).getTime() / 1000 + toSeconds(before?.stayDuration);
    const hours = openingHours.find((text) => {
      const [span] = openSpans(model.hoursReader.read(text), clock, leaveEpochSeconds);
      return !span || span.openSeconds > 0 || span.closeSeconds < toSeconds(duration);
    });
    return hours ? `${destinationOf(walk, index)} (${quoted(hours)})` : [];
  });
  if (closed.length === 0) return undefined;
  return `By the map's hours, a way or a gate may be closed on the leg to ${closed.join(' and to ')}; allow time to go around.`;
}

export function ferryMessage(walk: Walk): string | undefined {
  const crossings = walk.legs.flatMap(({ ferry }, index) => (ferry ? destinationOf(walk, index) : []));
  if (crossings.length === 0) return undefined;
  return `The walk takes a ferry to ${crossings.join(' and to ')}; its times are estimates, so check the timetable and the fare.`;
}

function destinationOf({ stops }: Walk, leg: number): string {
  return leg < stops.length ? `stop ${leg + 1}` : 'the end';
}
