import {
  ForageError,
  invalidArgument,
  LightPhase,
  type StartOption,
  type SuggestStartTimeResponse,
} from '@forage/api';
import { phaseOf } from '@forage/sun';
import { convenienceOf } from '../../light/rules.ts';
import { type Draft, draftWalk, planWalk } from '../plan-walk.ts';
import type { WalkContext } from '../request/context.ts';
import { type Day, timesOf } from '../request/day.ts';
import { timeOfWalk } from '../request/start-time.ts';
import { evaluatePlan } from '../search/timetable.ts';
import { bestMonthsFor } from './best-months.ts';
import { goldenHourNotices } from './golden-hour.ts';
import { trialContextOf } from './trial-context.ts';

const STEP_SECONDS = 30 * 60;
/** When no start works, these say least about why: most places are closed for part of any day. Vaguest last. */
const VAGUE_REFUSALS = ['REQUIRED_SPOT_CLOSED', 'SITE_CLOSED', 'BREAK_OUTSIDE_WALK'];

/** Drafts a quick walk for each half hour of a day, and plans a full one for the best. */
export async function suggestStartTime(context: WalkContext, day: Day): Promise<SuggestStartTimeResponse> {
  const starts = timesOf(day, STEP_SECONDS);
  if (starts.length === 0)
    throw invalidArgument('date', 'INVALID_DATE', 'Today is all but over; give a later date.');
  const quick = await trialContextOf(context, day);
  const options: StartOption[] = [];
  const refusals: ForageError[] = [];
  let draft: Draft | undefined;
  for (const startEpochSeconds of starts) {
    const trial = { ...quick, startEpochSeconds };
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
  const walk = await planWalk({ ...context, startEpochSeconds: best.startTime!.getTime() / 1000 });
  best.goldenStopCount = walk.stops.filter(
    ({ fixed, inside, light }) => !fixed && !inside && light!.phase === LightPhase.GOLDEN_HOUR,
  ).length;
  return {
    walk,
    options: options.map((option) => ({ ...option, score: option.score / (best.score || 1) })),
    notices: goldenHourNotices(context, day, options, walk),
    bestMonths: bestMonthsFor(context, walk),
  };
}

function optionOf(context: WalkContext, { problem, plans: [plan] }: Draft): StartOption {
  const { sky, clock, startEpochSeconds, budgetSeconds } = context;
  const option = { startTime: timeOfWalk(context, 0), score: 0, goldenStopCount: 0 };
  let waitSeconds = 0;
  for (const { place, arriveSeconds, beginSeconds, worth } of evaluatePlan(problem, plan).visits) {
    const begin = startEpochSeconds + beginSeconds;
    option.score += worth;
    const isOutdoors = problem.candidates[place]?.inside === false;
    if (isOutdoors && phaseOf(sky.sunAt(begin).altitudeDegrees) === LightPhase.GOLDEN_HOUR)
      option.goldenStopCount++;
    waitSeconds += beginSeconds - arriveSeconds;
  }
  // Otherwise a start hours before the gates open would be as good as one when they do.
  const used = 1 - waitSeconds / budgetSeconds;
  const ends = [0, budgetSeconds].map((seconds) =>
    convenienceOf(clock.toWallSeconds(startEpochSeconds + seconds)),
  );
  return { ...option, score: option.score * used * Math.min(...ends) };
}

function mostSpecific(refusals: ForageError[]): ForageError {
  const vagueness = ({ reason }: ForageError): number => VAGUE_REFUSALS.indexOf(reason);
  return refusals.reduce((best, refusal) => (vagueness(refusal) < vagueness(best) ? refusal : best));
}
