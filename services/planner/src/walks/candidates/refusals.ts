// What to say when opening hours or required spots make a walk impossible.
import { ForageError, invalidArgument, ReasonKind } from '@forage/api';
import type { RequiredPlacesDoNotFitError } from '@forage/orienteering';
import type { WalkContext } from '../request/context.ts';
import { asDuration, quoted } from '../wording.ts';
import type { Candidate } from './candidates.ts';
import { openSpans } from './open-spans.ts';

export function checkSiteIsOpen({ site, model, clock, startEpochSeconds, budgetSeconds }: WalkContext): void {
  if (openSpans(model.hours, clock, startEpochSeconds)[0]?.openSeconds < budgetSeconds) return;
  const message = `Site "${site.siteId}" is closed during this walk; start within its hours, "${model.hours!.text}".`;
  throw new ForageError('FAILED_PRECONDITION', 'SITE_CLOSED', message, 'start_time');
}

export function checkRequiredSpots(assessed: Candidate[], { request }: WalkContext): void {
  const required = assessed.filter((candidate) => candidate.required);
  if (required.length > (request.maxStopCount ?? Infinity)) {
    const message = `${required.length} stops are required; allow that many, or require fewer.`;
    throw invalidArgument('max_stop_count', 'CONFLICTING_SPOTS', message);
  }
  for (const { spot, hours, exclusion } of required) {
    const name = `${spot.displayName ? quoted(spot.displayName) : 'A required spot'} (${spot.spotId})`;
    if (exclusion === ReasonKind.AVOIDED) {
      const message = `${name} is both required and inside; allow going inside, or do without it.`;
      throw invalidArgument('indoors', 'CONFLICTING_SPOTS', message);
    }
    if (exclusion === ReasonKind.CLOSED) {
      const message = `${name} is closed when this walk could reach it${hours ? ` (hours: ${hours.text})` : ''}; choose another time, or do without it.`;
      throw new ForageError('FAILED_PRECONDITION', 'REQUIRED_SPOT_CLOSED', message, 'required_spot_ids');
    }
    if (exclusion === ReasonKind.NO_WAY) {
      const message = `No walkable way leads to ${name}; do without it.`;
      throw new ForageError('FAILED_PRECONDITION', 'REQUIRED_SPOT_UNREACHABLE', message, 'required_spot_ids');
    }
  }
}

export function requiredSpotsDoNotFit(
  { neededSeconds }: RequiredPlacesDoNotFitError,
  { fixedStops }: WalkContext,
): ForageError {
  const [together, alsoMove] = fixedStops.length > 0 ? [' and the breaks', ', move a break'] : ['', ''];
  const message =
    neededSeconds === Infinity
      ? `The required spots${together} cannot all be reached while they are open; choose another time${alsoMove}, or require fewer.`
      : `The required spots${together} need ${asDuration(neededSeconds)}; allow that long${alsoMove}, or require fewer.`;
  return invalidArgument('required_spot_ids', 'REQUIRED_SPOTS_DO_NOT_FIT', message);
}
