// What to say when opening hours or required spots make a walk impossible.
import { ForageError, invalidArgument, ReasonKind } from '@forage/api';
import type { RequiredPlacesDoNotFitError } from '@forage/orienteering';
import type { WalkContext } from '../request/context.ts';
import { asDuration } from '../wording.ts';
import type { Candidate } from './candidates.ts';
import { openSpans } from './open-spans.ts';

export function checkSiteIsOpen({ site, model, clock, startEpochSeconds, budgetSeconds }: WalkContext): void {
  if (openSpans(model.hours, clock, startEpochSeconds)[0]?.openSeconds < budgetSeconds) return;
  const message = `Site "${site.siteId}" is closed during this walk; start within its hours, "${model.hours!.text}".`;
  throw new ForageError('FAILED_PRECONDITION', 'SITE_CLOSED', message, 'start_time');
}

export function checkRequiredSpots(assessed: Candidate[], { named }: WalkContext): void {
  for (const { spot, exclusion } of assessed.filter((candidate) => named.required.has(candidate.spot))) {
    if (exclusion === ReasonKind.CLOSED) {
      const message = `Spot "${spot.spotId}" is closed when this walk could reach it; choose another time, or do without it.`;
      throw new ForageError('FAILED_PRECONDITION', 'REQUIRED_SPOT_CLOSED', message, 'required_spot_ids');
    }
    if (exclusion === ReasonKind.NO_WAY) {
      const message = `No walkable way leads to spot "${spot.spotId}"; do without it.`;
      throw new ForageError('FAILED_PRECONDITION', 'REQUIRED_SPOT_UNREACHABLE', message, 'required_spot_ids');
    }
  }
}

export function requiredSpotsDoNotFit({ neededSeconds }: RequiredPlacesDoNotFitError): ForageError {
  const message =
    neededSeconds === Infinity
      ? 'The required spots cannot all be reached while they are open; choose another time, or require fewer.'
      : `The required spots need ${asDuration(neededSeconds)}; allow that long, or require fewer.`;
  return invalidArgument('required_spot_ids', 'REQUIRED_SPOTS_DO_NOT_FIT', message);
}
