import { legSeconds, type Plan, type WalkProblem } from './walk-problem.ts';

/** Times are in seconds from the start of the walk. */
export interface TimedStop {
  place: number;
  walkSeconds: number;
  beginSeconds: number;
  staySeconds: number;
}

export interface Timetable {
  stops: TimedStop[];
  lastLegSeconds: number;
  endSeconds: number;
}

export function timetableOf(problem: WalkProblem, { order, stays }: Plan): Timetable {
  let here = problem.startPlace;
  let clock = 0;
  const stops = order.map((place, position): TimedStop => {
    const walkSeconds = legSeconds(problem, here, place);
    const stop = { place, walkSeconds, beginSeconds: clock + walkSeconds, staySeconds: stays[position] };
    here = place;
    clock = stop.beginSeconds + stop.staySeconds;
    return stop;
  });
  const lastLegSeconds = legSeconds(problem, here, problem.endPlace);
  return { stops, lastLegSeconds, endSeconds: clock + lastLegSeconds };
}
