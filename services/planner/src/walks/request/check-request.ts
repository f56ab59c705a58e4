import {
  Audience,
  Indoors,
  invalidArgument,
  Pace,
  type PlanWalkRequest,
  Strategy,
  toSeconds,
} from '@forage/api';
import { checkPoint } from '@forage/platform';
import { SECONDS_PER_DAY } from '@forage/time';

const MAX_REQUIRED_SPOTS = 50;
const MAX_NAMED_SPOTS = 1000;
const MAX_ALTERNATIVES = 3;
const MAX_BREAKS = 20;
const MAX_DAYS = 7;
const MAX_NAME_LENGTH = { sight: 300, break: 100 };

/** Refuses what is wrong with a request whatever its site. */
export function checkRequest(request: PlanWalkRequest, maxEffort: number): void {
  if (!request.start)
    throw invalidArgument('start', 'MISSING_START', 'Give the point where the walk starts.');
  checkPoint(request.start, 'start');
  if (request.end) checkPoint(request.end, 'end');
  if (!isWithin(request.effort, 0.1, maxEffort)) {
    throw invalidArgument('effort', 'INVALID_EFFORT', `Give an effort from 0.1 to ${maxEffort}.`);
  }
  checkStrategy(request);
  checkVisit(request);
  checkSpotCounts(request);
  checkDays(request);
  checkBreaks(request);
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
  if (!(request.indoors in Indoors))
    throw invalidArgument('indoors', 'INVALID_INDOORS', 'Choose INDOORS_NEVER, INDOORS_PREFERRED or none.');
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
    if (ids.some(({ length }) => length > MAX_NAME_LENGTH.sight)) {
      throw invalidArgument(
        field,
        'NAME_TOO_LONG',
        `Give names of at most ${MAX_NAME_LENGTH.sight} characters.`,
      );
    }
  }
}

function checkDays({ dayCount, alternativeCount }: PlanWalkRequest): void {
  if (dayCount > MAX_DAYS)
    throw invalidArgument('day_count', 'INVALID_DAY_COUNT', `Plan at most ${MAX_DAYS} days.`);
  if (dayCount > 1 && alternativeCount > 0) {
    throw invalidArgument(
      'alternative_count',
      'TOO_MANY_ALTERNATIVES',
      'Ask for several days or for alternatives, not both.',
    );
  }
}

function checkBreaks({ breaks }: PlanWalkRequest): void {
  if (breaks.length > MAX_BREAKS)
    throw invalidArgument('breaks', 'INVALID_BREAK', `Give at most ${MAX_BREAKS} breaks.`);
  breaks.forEach(({ location, sight, duration, displayName }, index) => {
    const refuse = (field: string, message: string): never => {
      throw invalidArgument(`breaks[${index}].${field}`, 'INVALID_BREAK', message);
    };
    if (!location === !sight) refuse('location', 'Give a break either a location or a sight.');
    if (location) checkPoint(location, `breaks[${index}].location`);
    if (sight.length > MAX_NAME_LENGTH.sight)
      refuse('sight', `Give at most ${MAX_NAME_LENGTH.sight} characters.`);
    if (!isWithin(toSeconds(duration), 0, SECONDS_PER_DAY))
      refuse('duration', 'Give a break at most 24 hours.');
    if (displayName.length > MAX_NAME_LENGTH.break)
      refuse('display_name', `Give at most ${MAX_NAME_LENGTH.break} characters.`);
  });
}

function checkStrategy({ strategy, paperSettings, indoors }: PlanWalkRequest): void {
  if (!(strategy in Strategy)) {
    throw invalidArgument('strategy', 'INVALID_STRATEGY', 'Choose STRATEGY_OPTIMAL or STRATEGY_PAPER.');
  }
  if (strategy === Strategy.PAPER && indoors === Indoors.PREFERRED) {
    throw invalidArgument(
      'indoors',
      'INVALID_INDOORS',
      "The paper's strategy cannot prefer indoors; use the default.",
    );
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
