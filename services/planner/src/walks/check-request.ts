import { invalidArgument, type PlanWalkRequest, Strategy, toSeconds } from '@forage/api';
import { isOnEarth, type Point } from '@forage/geo';
import { SECONDS_PER_DAY } from '@forage/time';

const MIN_BUDGET_SECONDS = 60;

/** Refuses what is wrong with a request whatever its site. */
export function checkRequest(request: PlanWalkRequest): void {
  if (!request.start)
    throw invalidArgument('start', 'MISSING_START', 'Give the point where the walk starts.');
  checkPoint(request.start, 'start');
  if (request.end) checkPoint(request.end, 'end');
  if (!isWithin(toSeconds(request.duration), MIN_BUDGET_SECONDS, SECONDS_PER_DAY)) {
    throw invalidArgument('duration', 'INVALID_DURATION', 'Give a duration from 1 minute to 24 hours.');
  }
  if (!isWithin(request.effort, 0.1, 100)) {
    throw invalidArgument('effort', 'INVALID_EFFORT', 'Give an effort from 0.1 to 100.');
  }
  checkStrategy(request);
}

function checkStrategy({ strategy, paperSettings }: PlanWalkRequest): void {
  if (!(strategy in Strategy)) {
    throw invalidArgument('strategy', 'INVALID_STRATEGY', 'Choose STRATEGY_OPTIMAL or STRATEGY_PAPER.');
  }
  if (!paperSettings) return;
  const { gainWeight, socialWeight, locationWeight } = paperSettings;
  const weightsHold = [gainWeight, socialWeight, locationWeight].every((weight) => isWithin(weight, 0, 1000));
  if (strategy === Strategy.PAPER && weightsHold) return;
  const message = 'Give paper settings only with STRATEGY_PAPER, and with weights from 0 to 1,000.';
  throw invalidArgument('paper_settings', 'INVALID_PAPER_SETTINGS', message);
}

export function checkPoint(point: Point, field: string): void {
  if (isOnEarth(point)) return;
  const message = 'Give a latitude from -90 to 90 and a longitude from -180 to 180.';
  throw invalidArgument(field, 'INVALID_LOCATION', message);
}

/** An unset value is within any range, and NaN within none. */
function isWithin(value: number | undefined, least: number, most: number): boolean {
  return value === undefined || (value >= least && value <= most);
}
