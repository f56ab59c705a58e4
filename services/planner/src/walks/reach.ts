// What to say when the start or the end is too far away.
import { type ForageError, invalidArgument } from '@forage/api';
import { distanceMeters, distanceToBoxMeters, type Point } from '@forage/geo';
import type { ModelSpot } from '../sites/site-model.ts';
import { appealOf } from './appeal.ts';
import { type Outing, secondsFrom } from './outing.ts';
import { asCoordinates, asDistance, inMinutes } from './wording.ts';

const MAX_METERS_FROM_SITE = 10_000;
/** A spot this far away is half as good a start as its like next door. */
const HALF_APPEAL_METERS = 1000;

export function checkReach(outing: Outing): void {
  const { start, end, budgetSeconds } = outing;
  if (metersFromSite(outing, start.location) > MAX_METERS_FROM_SITE) throw startTooFar(outing);
  const [seconds] = secondsFrom(outing, end, [start]);
  if (seconds <= budgetSeconds) return;
  const message =
    seconds === Infinity
      ? `No walkable way${outing.request.avoidSteps ? ' without steps' : ''} leads to the end; choose another.`
      : `Walking straight to the end takes ${inMinutes(seconds)}; allow more time, or choose a nearer end.`;
  throw invalidArgument('end', 'END_UNREACHABLE', message);
}

export function metersFromSite({ site }: Outing, point: Point): number {
  return distanceToBoxMeters(site.area!.bounds!, point);
}

export function startTooFar(outing: Outing): ForageError {
  const { latitude, longitude } = outing.start.location;
  const distance = asDistance(metersFromSite(outing, outing.start.location));
  const isSwapped = metersFromSite(outing, { latitude: longitude, longitude: latitude }) === 0;
  const better = betterStart(
    outing,
    outing.model.spots.filter(({ hidden }) => !hidden),
  );
  const advice = isSwapped
    ? 'give the latitude first, then the longitude'
    : `start nearer${better ? `, such as at ${asCoordinates(better)}` : ''}`;
  const message = `The start is ${distance} from site "${outing.site.siteId}", too far for this walk; ${advice}.`;
  return invalidArgument('start', 'START_TOO_FAR', message);
}

/** The place of a spot that is both good and near. */
export function betterStart(outing: Outing, spots: ModelSpot[]): Point | undefined {
  const merit = (spot: ModelSpot): number =>
    appealOf(spot, outing) / (HALF_APPEAL_METERS + distanceMeters(outing.start.location, spot.location));
  return spots.toSorted((first, second) => merit(second) - merit(first))[0]?.location;
}
