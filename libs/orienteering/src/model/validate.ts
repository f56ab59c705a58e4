import { InvalidProblemError } from '../errors.ts';
import type { Place, Problem, SolveOptions } from '../problem.ts';

const AMOUNT = 'a finite number, zero or more';
const POSITIVE = 'a finite number above zero';

const isAmount = (value: number): boolean => value >= 0 && value < Infinity;
const isPositive = (value: number): boolean => value > 0 && value < Infinity;

export function validate(problem: Problem): void {
  const { places, travelSeconds, maxVisits, timeStepSeconds } = problem;
  if (travelSeconds.length !== places.length ** 2) {
    throw new InvalidProblemError('travelSeconds.length', `${places.length ** 2}`, travelSeconds.length);
  }
  for (let cell = 0; cell < travelSeconds.length; cell++) {
    if (!(travelSeconds[cell] >= 0)) {
      throw new InvalidProblemError(`travelSeconds[${cell}]`, 'zero or more', travelSeconds[cell]);
    }
  }
  validateIndex(problem, 'startPlace', problem.startPlace);
  validateIndex(problem, 'endPlace', problem.endPlace ?? 0);
  if (!isAmount(problem.budgetSeconds))
    throw new InvalidProblemError('budgetSeconds', AMOUNT, problem.budgetSeconds);
  for (const field of ['setupSeconds', 'costPerSecond', 'costPerVisit', 'costPerReturn'] as const) {
    if (!isAmount(problem[field] ?? 0)) throw new InvalidProblemError(field, AMOUNT, problem[field]);
  }
  if (maxVisits !== undefined && !(maxVisits >= 0)) {
    throw new InvalidProblemError('maxVisits', 'zero or more', maxVisits);
  }
  if (places.some((place) => place.prizeByTime?.length) && !isPositive(timeStepSeconds ?? 0)) {
    throw new InvalidProblemError('timeStepSeconds', POSITIVE, timeStepSeconds);
  }
  (problem.groupShares?.length === 0 ? [NaN] : problem.groupShares)?.forEach((share, rank, shares) => {
    if (rank === 0 ? share === 1 : share >= 0 && share <= shares[rank - 1]) return;
    throw new InvalidProblemError(
      `groupShares[${rank}]`,
      rank === 0 ? '1' : 'from 0 to the one before',
      share,
    );
  });
  places.forEach(validatePlace);
  problem.overlaps?.forEach(({ first, second, share }, index) => {
    const fail = (field: string, expected: string, got: number): never => {
      throw new InvalidProblemError(`overlaps[${index}].${field}`, expected, got);
    };
    if (!places[first]) fail('first', 'the index of a place', first);
    if (!places[second] || second === first) fail('second', 'the index of another place', second);
    if (!(share >= 0 && share <= 1)) fail('share', 'from 0 to 1', share);
  });
}

export function validateOptions(
  problem: Problem,
  { iterations, timeLimitMs, initialOrder }: SolveOptions,
): void {
  if (!isAmount(iterations ?? 0)) throw new InvalidProblemError('iterations', AMOUNT, iterations);
  if (Number.isNaN(timeLimitMs)) throw new InvalidProblemError('timeLimitMs', 'a number', timeLimitMs);
  initialOrder?.forEach((place, position) => validateIndex(problem, `initialOrder[${position}]`, place));
}

export function validateIndex({ places }: Problem, field: string, place: number): void {
  if (!places[place])
    throw new InvalidProblemError(field, `the index of one of ${places.length} places`, place);
}

function validatePlace(place: Place, index: number): void {
  const fail = (field: string, expected: string, got: number): never => {
    throw new InvalidProblemError(`places[${index}].${field}`, expected, got);
  };
  const { prize, minStaySeconds, maxStaySeconds = Infinity, gain } = place;
  if (!isAmount(prize)) fail('prize', AMOUNT, prize);
  if (!isAmount(minStaySeconds)) fail('minStaySeconds', AMOUNT, minStaySeconds);
  if (!(maxStaySeconds >= minStaySeconds)) fail('maxStaySeconds', 'minStaySeconds or more', maxStaySeconds);
  if (gain) {
    if (!isAmount(gain.alpha)) fail('gain.alpha', AMOUNT, gain.alpha);
    if (!isPositive(gain.betaSeconds)) fail('gain.betaSeconds', POSITIVE, gain.betaSeconds);
    if (!Number.isFinite(gain.gamma)) fail('gain.gamma', 'a finite number', gain.gamma);
  }
  place.windows?.forEach(({ openSeconds, closeSeconds }, window) => {
    if (!(openSeconds < Infinity)) fail(`windows[${window}].openSeconds`, 'a finite number', openSeconds);
    if (!(closeSeconds >= openSeconds)) {
      fail(`windows[${window}].closeSeconds`, 'openSeconds or more', closeSeconds);
    }
  });
  place.prizeByTime?.forEach((factor, step) => {
    if (!isAmount(factor)) fail(`prizeByTime[${step}]`, AMOUNT, factor);
  });
}
