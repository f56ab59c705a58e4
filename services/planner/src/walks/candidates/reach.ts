// What to say when the start or the end is too far away.
import { type ForageError, invalidArgument } from '@forage/api';
import { distanceMeters, distanceToBoxMeters, type Point } from '@forage/geo';
import { SECONDS_PER_DAY } from '@forage/time';
import type { ModelSpot } from '../../sites/site-model.ts';
import { mobilityOf, secondsTo, type WalkContext } from '../request/context.ts';
import { asCoordinates, asDistance, asDuration } from '../wording.ts';
import { appealOf } from './appeal.ts';

const MAX_METERS_FROM_SITE = 10_000;
/** A spot this far away is half as good a start as its like next door. */
const HALF_APPEAL_METERS = 1000;
const MOBILITY_WORDS = { foot: '', noSteps: ' without steps', wheelchair: ' for a wheelchair' };
const SWAP_ADVICE = 'give the latitude first, then the longitude';

export function checkReach(context: WalkContext): void {
  const { start, end, budgetSeconds } = context;
  if (metersFromSite(context, start.location) > MAX_METERS_FROM_SITE) throw startTooFar(context);
  const [seconds] = secondsTo(context, [start], end);
  if (seconds <= budgetSeconds) return;
  throw invalidArgument('end', 'END_UNREACHABLE', endUnreachableMessage(context, seconds));
}

function endUnreachableMessage(context: WalkContext, seconds: number): string {
  const { request, start, end } = context;
  if (seconds === Infinity)
    return `No walkable way${MOBILITY_WORDS[mobilityOf(request)]} leads to the end; choose another.`;
  if (seconds <= SECONDS_PER_DAY)
    return `Walking straight to the end takes ${asDuration(seconds)}; allow more time, or choose a nearer end.`;
  const advice = isSwapped(context, end!.location) ? SWAP_ADVICE : 'choose a nearer one';
  return `The end is ${asDistance(distanceMeters(start.location, end!.location))} away, too far for any walk; ${advice}.`;
}

function isSwapped(context: WalkContext, { latitude, longitude }: Point): boolean {
  return metersFromSite(context, { latitude: longitude, longitude: latitude }) === 0;
}

export function metersFromSite({ site }: WalkContext, point: Point): number {
  return distanceToBoxMeters(site.area!.bounds!, point);
}

export function startTooFar(context: WalkContext): ForageError {
  const distance = asDistance(metersFromSite(context, context.start.location));
  const better = betterStart(
    context,
    context.model.spots.filter(({ hidden }) => !hidden),
  );
  const advice = isSwapped(context, context.start.location)
    ? SWAP_ADVICE
    : `start nearer${better ? `, such as at ${asCoordinates(better)}` : ''}`;
  const message = `The start is ${distance} from site "${context.site.siteId}", too far for this walk; ${advice}.`;
  return invalidArgument('start', 'START_TOO_FAR', message);
}

/** The place of a spot that is both good and near. */
export function betterStart(context: WalkContext, spots: ModelSpot[]): Point | undefined {
  const merit = (spot: ModelSpot): number =>
    appealOf(spot, context) / (HALF_APPEAL_METERS + distanceMeters(context.start.location, spot.location));
  return spots.toSorted((first, second) => merit(second) - merit(first))[0]?.location;
}
