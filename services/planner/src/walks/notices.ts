import { type Notice, NoticeKind, type Walk } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import type { Outing } from './outing.ts';
import type { Plan } from './walk-problem.ts';
import { asCoordinates, asDistance, inMinutes } from './wording.ts';

/** With fewer photographers than this at most stops, chance has a large say in which spots lead. */
const THIN_PHOTOGRAPHER_COUNT = 10;
const EARLY_SECONDS = 10 * 60;

/** What a person should know before relying on a walk. */
export function noticesFor(outing: Outing, walk: Walk, { cutShort }: Plan): Notice[] {
  const { request, model, startEpochSeconds, budgetSeconds } = outing;
  const { stops } = walk;
  const spareSeconds = startEpochSeconds + budgetSeconds - walk.endTime!.getTime() / 1000;
  const thinStops = stops.filter(({ photographerCount }) => photographerCount < THIN_PHOTOGRAPHER_COUNT);
  const messages: [NoticeKind, string | false | undefined][] = [
    [NoticeKind.NO_SPOT_IN_REACH, stops.length === 0 && noSpotMessage(walk)],
    [
      NoticeKind.ENDS_EARLY,
      stops.length > 0 &&
        spareSeconds >= EARLY_SECONDS &&
        `The walk ends ${inMinutes(spareSeconds)} early: no other spot is worth the time that it would take.`,
    ],
    [
      NoticeKind.THIN_EVIDENCE,
      2 * thinStops.length > stops.length &&
        `The evidence is thin: fewer than ${THIN_PHOTOGRAPHER_COUNT} people photographed most of these stops.`,
    ],
    [
      NoticeKind.STAYS_ASSUMED,
      model.staysAssumed && "The stays are assumed: too few of this site's photos show how long people stay.",
    ],
    [NoticeKind.STRAIGHT_LINES, 'Legs are straight-line estimates: this site has no map of its paths.'],
    [NoticeKind.GENERAL_WALK, request.userId && "This is the general walk: the user's taste is not known."],
    [
      NoticeKind.SEARCH_CUT_SHORT,
      cutShort && 'The deadline cut the search short; a longer one may find a better walk.',
    ],
  ];
  return messages.flatMap(([kind, message]) => (message ? [{ kind, message }] : []));
}

function noSpotMessage({ start, suggestedStart }: Walk): string {
  if (!suggestedStart) return 'No spot is left to visit in this time.';
  const distance = asDistance(distanceMeters(start!, suggestedStart));
  return `No spot is within reach; allow more time, or start at ${asCoordinates(suggestedStart)}, ${distance} away.`;
}
