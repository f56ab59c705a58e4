import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  ForageError,
  invalidArgument,
  LightPhase,
  type SuggestStartTimeResponse,
  type Walk,
} from '@forage/api';
import { HOURS_PER_DAY, SECONDS_PER_DAY } from '@forage/time';
import type { Outing } from './outing.ts';
import { planWalk } from './plan-walk.ts';
import { hourOfWalk, startOfDate } from './start-time.ts';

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

/** Plans a quick walk for each half hour of a day, and a full one for the best. */
export async function suggestStartTime(outing: Outing, date: string): Promise<SuggestStartTimeResponse> {
  const request = { ...outing.request, effort: TRIAL_EFFORT, alternativeCount: 0 };
  const trials: { walk: Walk; score: number }[] = [];
  let refusal: unknown = invalidArgument('date', 'INVALID_DATE', 'Today is all but over; give a date.');
  for (const startEpochSeconds of startsOn(outing, date)) {
    const trial = { ...outing, request, startEpochSeconds };
    try {
      const walk = await planWalk(trial);
      trials.push({ walk, score: scoreOf(walk, trial) });
    } catch (error) {
      if (!(error instanceof ForageError)) throw error;
      refusal = error;
    }
    await letOthersRun();
  }
  if (trials.length === 0) throw refusal;

  const best = trials.reduce((leader, trial) => (trial.score > leader.score ? trial : leader));
  return {
    walk: await planWalk({ ...outing, startEpochSeconds: best.walk.startTime!.getTime() / 1000 }),
    options: trials.map(({ walk, score }) => ({
      startTime: walk.startTime,
      score: score / (best.score || 1),
      goldenStopCount: walk.stops.filter(({ light }) => light!.phase === LightPhase.GOLDEN_HOUR).length,
    })),
  };
}

function startsOn({ clock }: Outing, date: string): number[] {
  const midnight = startOfDate(date, clock);
  const starts = Array.from({ length: SECONDS_PER_DAY / STEP_SECONDS }, (_, step) =>
    clock.toEpochSeconds(midnight + step * STEP_SECONDS),
  );
  return [...new Set(starts)].filter((start) => date !== '' || start >= Date.now() / 1000);
}

function scoreOf({ stops }: Walk, outing: Outing): number {
  return stops.reduce((sum, { worth, light, arriveTime }) => {
    const hour = hourOfWalk(outing, arriveTime!.getTime() / 1000 - outing.startEpochSeconds);
    const activity = outing.model.hourlyShares[Math.floor(hour)] ?? 1 / HOURS_PER_DAY;
    return sum + worth * LIGHT_FACTORS[light!.phase] * activity ** ACTIVITY_EXPONENT;
  }, 0);
}
