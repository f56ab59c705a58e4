import { evaluate, type Route } from '@forage/orienteering';
import { spanFor } from '../candidates/open-spans.ts';
import type { Plan } from './strategy.ts';
import { legSeconds, type WalkProblem } from './walk-problem.ts';

/** Times are in seconds from the start of the walk. */
export interface TimedStop {
  place: number;
  walkSeconds: number;
  waitSeconds: number;
  beginSeconds: number;
  staySeconds: number;
  closeSeconds: number;
}

export interface Timetable {
  stops: TimedStop[];
  lastLegSeconds: number;
  endSeconds: number;
}

/** Waits for a spot to open, and leaves when it closes. Undefined when one is reached too late for any stay. */
export function timetableOf(problem: WalkProblem, { order, stays }: Plan): Timetable | undefined {
  const stops: TimedStop[] = [];
  let here = problem.startPlace;
  let clock = 0;
  for (const [position, place] of order.entries()) {
    const { open, minStaySeconds } = problem.stops[place];
    const walkSeconds = legSeconds(problem, here, place);
    const span = spanFor(open, clock + walkSeconds, minStaySeconds);
    if (!span) return undefined;
    const waitSeconds = Math.max(0, span.openSeconds - clock - walkSeconds);
    const beginSeconds = clock + walkSeconds + waitSeconds;
    const staySeconds = Math.min(stays[position], span.closeSeconds - beginSeconds);
    here = place;
    clock = beginSeconds + staySeconds;
    stops.push({
      place,
      walkSeconds,
      waitSeconds,
      beginSeconds,
      staySeconds,
      closeSeconds: span.closeSeconds,
    });
  }
  const lastLegSeconds = legSeconds(problem, here, problem.endPlace);
  return { stops, lastLegSeconds, endSeconds: clock + lastLegSeconds };
}

/** What a plan that keeps every rule is worth, whichever strategy made it. */
export function evaluatePlan(problem: WalkProblem, plan: Plan): Route {
  const stays = timetableOf(problem, plan)!.stops.map(({ staySeconds }) => staySeconds);
  return evaluate(problem, plan.order, stays)!;
}

/** Before the prices of time and stops, so that shares of it make sense. */
export function worthOf(problem: WalkProblem, plan: Plan): number {
  return evaluatePlan(problem, plan).visits.reduce((sum, { worth }) => sum + worth, 0);
}
