import { evaluate, type Place } from '@forage/orienteering';
import { qualityOf, ruleFor } from '../../light/rules.ts';
import { lightFactor } from '../../light/sky.ts';
import type { Candidate } from '../candidates/candidates.ts';
import { whileBothOpen } from '../candidates/open-spans.ts';
import type { WalkContext } from '../request/context.ts';
import { planOf } from './optimal-strategy.ts';
import type { Plan } from './strategy.ts';
import { timetableOf } from './timetable.ts';
import { type WalkProblem, windowsOf } from './walk-problem.ts';

/** A stop may be put off to one of the next marks on the clock, for a light at least so much better. */
const WAIT = { markSeconds: 300, markCount: 2, minGain: 1.2 };

/**
 * The search knows the light only every quarter of an hour. This puts a stop off where a shadow is about to lift or
 * the like, if that is worth the time. The spot then counts as closed until its light comes, so that earlier stays
 * take up what they can of the wait.
 */
export function waitForLight(context: WalkContext, problem: WalkProblem, plan: Plan): [WalkProblem, Plan] {
  let timed = timetableOf(problem, plan)!.stops;
  for (const [position, place] of plan.order.entries()) {
    const candidate = problem.candidates.at(place);
    if (!candidate || candidate.inside) continue;
    const { beginSeconds, staySeconds } = timed[position];
    const marks = marksAfter(beginSeconds, context);
    const [byRuleNow, ...byRuleLater] = [beginSeconds, ...marks].map((seconds) => {
      const sun = context.sky.sunAt(context.startEpochSeconds + seconds);
      return qualityOf(sun) * ruleFor(candidate.spot, sun).lift;
    });
    // What photos show changes slowly, so only a rule can make minutes matter.
    if (Math.max(...byRuleLater) < WAIT.minGain * byRuleNow) continue;
    const lightAfter = (seconds: number): number =>
      lightFactor(candidate.spot, false, context.sky.at(context.startEpochSeconds + seconds));
    const now = lightAfter(beginSeconds);
    const mark = marks.find((each) => lightAfter(each) >= WAIT.minGain * now);
    if (mark === undefined || mark <= beginSeconds + staySeconds / 2) continue;

    const open = whileBothOpen(candidate.open, [{ openSeconds: mark, closeSeconds: Infinity }]);
    const windows = windowsOf({ ...candidate, open });
    if (windows?.[0]?.openSeconds !== mark) continue;
    const inLight = (factor: number): Place => ({
      ...problem.places[place],
      prizeByTime: [factor / candidate.meanLight],
    });
    const waiting: Candidate = { ...candidate, open, lightSeconds: mark };
    const patient = {
      ...problem,
      stops: problem.stops.with(place, waiting),
      candidates: problem.candidates.with(place, waiting),
      places: problem.places.with(place, { ...inLight(lightAfter(mark)), windows }),
    };
    const route = evaluate(patient, plan.order);
    const hasty = evaluate({ ...problem, places: problem.places.with(place, inLight(now)) }, plan.order)!;
    if (!route || route.value <= hasty.value) continue;
    [problem, plan] = [patient, { ...planOf(route), cutShort: plan.cutShort }];
    timed = timetableOf(problem, plan)!.stops;
  }
  return [problem, plan];
}

function marksAfter(seconds: number, { startEpochSeconds }: WalkContext): number[] {
  const passed = Math.floor((startEpochSeconds + seconds) / WAIT.markSeconds);
  return Array.from(
    { length: WAIT.markCount },
    (_, mark) => (passed + mark + 1) * WAIT.markSeconds - startEpochSeconds,
  );
}
