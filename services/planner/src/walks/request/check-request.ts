import { Audience, invalidArgument, Pace, type PlanWalkRequest, Strategy, toSeconds } from '@forage/api';
import { checkPoint } from '@forage/platform';
import { SECONDS_PER_DAY } from '@forage/time';

const MIN_BUDGET_SECONDS = 60;
const MAX_REQUIRED_SPOTS = 50;
const MAX_NAMED_SPOTS = 1000;
const MAX_ALTERNATIVES = 3;

/** Refuses what is wrong with a request whatever its site. */
export function checkRequest(request: PlanWalkRequest, maxEffort: number): void {
  if (!request.start)
    throw invalidArgument('start', 'MISSING_START', 'Give the point where the walk starts.');
  checkPoint(request.start, 'start');
  if (request.end) checkPoint(request.end, 'end');
  if (!isWithin(toSeconds(request.duration), MIN_BUDGET_SECONDS, SECONDS_PER_DAY)) {
    throw invalidArgument('duration', 'INVALID_DURATION', 'Give a duration from 1 minute to 24 hours.');
  }
  if (!isWithin(request.effort, 0.1, maxEffort)) {
    throw invalidArgument('effort', 'INVALID_EFFORT', `Give an effort from 0.1 to ${maxEffort}.`);
  }
  checkStrategy(request);
  checkVisit(request);
  checkSpotCounts(request);
}

function checkVisit(request: PlanWalkRequest): void {
  if (request.end && request.openEnd)
    throw invalidArgument('open_end', 'CONFLICTING_END', 'Give an end or an open end, not both.');
  if (request.maxStopCount === 0)
    throw invalidArgument('max_stop_count', 'INVALID_STOP_COUNT', 'Allow one stop or more.');
  if (!(request.audience in Audience))
    throw invalidArgument(
      'audience',
      'INVALID_AUDIENCE',
      'Choose AUDIENCE_LOCALS, AUDIENCE_TOURISTS or none.',
    );
  if (!(request.pace in Pace))
    throw invalidArgument('pace', 'INVALID_PACE', 'Choose PACE_RELAXED, PACE_BRISK or none.');
  if (!isWithin(request.walkingMetersPerSecond, 0.2, 3)) {
    const message = 'Give a walking speed from 0.2 to 3 meters a second (0.72 to 10.8 km/h).';
    throw invalidArgument('walking_meters_per_second', 'INVALID_SPEED', message);
  }
  if (request.alternativeCount > MAX_ALTERNATIVES) {
    const message = `Ask for at most ${MAX_ALTERNATIVES} alternatives.`;
    throw invalidArgument('alternative_count', 'TOO_MANY_ALTERNATIVES', message);
  }
}

function checkSpotCounts(request: PlanWalkRequest): void {
  const lists: [field: string, ids: string[], most: number][] = [
    ['required_spot_ids', request.requiredSpotIds, MAX_REQUIRED_SPOTS],
    ['avoided_spot_ids', request.avoidedSpotIds, MAX_NAMED_SPOTS],
    ['seen_spot_ids', request.seenSpotIds, MAX_NAMED_SPOTS],
    ['planned_spot_ids', request.plannedSpotIds, MAX_NAMED_SPOTS],
  ];
  for (const [field, ids, most] of lists) {
    if (ids.length > most) throw invalidArgument(field, 'TOO_MANY_SPOTS', `Give at most ${most} ${field}.`);
  }
}

function checkStrategy({ strategy, paperSettings }: PlanWalkRequest): void {
  if (!(strategy in Strategy)) {
    throw invalidArgument('strategy', 'INVALID_STRATEGY', 'Choose STRATEGY_OPTIMAL or STRATEGY_PAPER.');
  }
  if (!paperSettings) return;
  const { gainWeight, socialWeight, locationWeight, tasteWeight } = paperSettings;
  const weightsHold = [gainWeight, socialWeight, locationWeight, tasteWeight].every((weight) =>
    isWithin(weight, 0, 1000),
  );
  if (strategy === Strategy.PAPER && weightsHold) return;
  const message = 'Give paper settings only with STRATEGY_PAPER, and with weights from 0 to 1,000.';
  throw invalidArgument('paper_settings', 'INVALID_PAPER_SETTINGS', message);
}

/** An unset value is within any range, and NaN within none. */
function isWithin(value: number | undefined, least: number, most: number): boolean {
  return value === undefined || (value >= least && value <= most);
}
