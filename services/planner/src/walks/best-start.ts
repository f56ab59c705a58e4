import {
  ForageError,
  invalidArgument,
  LightPhase,
  type StartOption,
  type SuggestStartTimeResponse,
} from '@forage/api';
import { HOURS_PER_DAY, SECONDS_PER_DAY } from '@forage/time';
import { lightAt } from './itinerary/light.ts';
import { type Draft, draftWalk, planWalk } from './plan-walk.ts';
import type { WalkContext } from './request/context.ts';
import { hourOfWalk, startOfDate, timeOfWalk } from './request/start-time.ts';
import { evaluatePlan } from './search/timetable.ts';
import { waypointOf } from './search/walk-problem.ts';

const STEP_SECONDS = 30 * 60;
const TRIAL_EFFORT = 0.1;
/** A photographer's rule of thumb, not learned from data. */
const LIGHT_FACTORS: Record<LightPhase, number> = {
  [LightPhase.UNSPECIFIED]: 1,
  [LightPhase.DAY]: 1,
  [LightPhase.GOLDEN_HOUR]: 1.5,
  [LightPhase.BLUE_HOUR]: 1.25,
  [LightPhase.NIGHT]: 0.5,
};
/** Weak, so that it chooses between dawn and dusk without sending everyone into the midday crowd. */
const ACTIVITY_EXPONENT = 0.05;
/** When no start works, these say least about why: most places are closed for part of any day. Vaguest last. */
const VAGUE_REFUSALS = ['REQUIRED_SPOT_CLOSED', 'SITE_CLOSED', 'BREAK_OUTSIDE_WALK'];

/** Drafts a quick walk for each half hour of a day, and plans a full one for the best. */
export async function suggestStartTime(
  context: WalkContext,
  date: string,
): Promise<SuggestStartTimeResponse> {
  const request = { ...context.request, effort: TRIAL_EFFORT, alternativeCount: 0 };
  const options: StartOption[] = [];
  const refusals: ForageError[] = [];
  let draft: Draft | undefined;
  for (const startEpochSeconds of startsOn(context, date)) {
    const trial = { ...context, request, startEpochSeconds };
    try {
      draft = await draftWalk(trial, draft);
      options.push(optionOf(trial, draft));
    } catch (error) {
      if (!(error instanceof ForageError) || error.code === 'DEADLINE_EXCEEDED') throw error;
      refusals.push(error);
    }
    await context.pauseIfDue();
  }
  if (options.length === 0) throw mostSpecific(refusals);

  const best = options.reduce((leader, option) => (option.score > leader.score ? option : leader));
  return {
    walk: await planWalk({ ...context, startEpochSeconds: best.startTime!.getTime() / 1000 }),
    options: options.map((option) => ({ ...option, score: option.score / (best.score || 1) })),
    notices: [],
    bestMonths: [],
  };
}

function startsOn({ clock }: WalkContext, date: string): number[] {
  const midnight = startOfDate(date, clock);
  const starts = Array.from({ length: SECONDS_PER_DAY / STEP_SECONDS }, (_, step) =>
    clock.toEpochSeconds(midnight + step * STEP_SECONDS),
  );
  const left = [...new Set(starts)].filter((start) => date !== '' || start >= Date.now() / 1000);
  if (left.length > 0) return left;
  throw invalidArgument('date', 'INVALID_DATE', 'Today is all but over; give a date.');
}

function optionOf(context: WalkContext, { problem, plans: [plan] }: Draft): StartOption {
  const { model, budgetSeconds } = context;
  const option = { startTime: timeOfWalk(context, 0), score: 0, goldenStopCount: 0 };
  let waitSeconds = 0;
  for (const { place, arriveSeconds, beginSeconds, worth } of evaluatePlan(problem, plan).visits) {
    const { phase } = lightAt(waypointOf(problem.stops[place]).location, timeOfWalk(context, beginSeconds));
    const activity = model.hourlyShares[Math.floor(hourOfWalk(context, beginSeconds))] ?? 1 / HOURS_PER_DAY;
    option.score += worth * LIGHT_FACTORS[phase] * activity ** ACTIVITY_EXPONENT;
    if (phase === LightPhase.GOLDEN_HOUR) option.goldenStopCount++;
    waitSeconds += beginSeconds - arriveSeconds;
  }
  // Otherwise a start hours before the gates open would be as good as one when they do.
  return { ...option, score: option.score * (1 - waitSeconds / budgetSeconds) };
}

function mostSpecific(refusals: ForageError[]): ForageError {
  const vagueness = ({ reason }: ForageError): number => VAGUE_REFUSALS.indexOf(reason);
  return refusals.reduce((best, refusal) => (vagueness(refusal) < vagueness(best) ? refusal : best));
}
