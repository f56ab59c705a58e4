import type { Estimate, Fields, PlanWalkRequest, Walk } from '@forage/api';
import { type MeasuredWalk, measuredPartOf } from './measured-walk.ts';
import type { Method, Training } from './methods.ts';
import { type RealWalk, requestLike } from './real-walks.ts';
import type { SpotMap } from './spot-map.ts';
import { estimate } from './statistics.ts';

export interface Answer<Planned = Walk> {
  /** Without stops when the planner refused, as it does for a site that is closed. */
  walk: Planned;
  seconds: number;
}

/** One real walk, planned again by several methods on a model that never saw its photographer. */
export interface Trial {
  real: RealWalk;
  map: SpotMap;
  answers: Map<Method, Answer<MeasuredWalk>>;
}

export async function runTrial(
  real: RealWalk,
  methods: Method[],
  training: Training,
  plan: (request: Fields<PlanWalkRequest>) => Promise<Answer>,
): Promise<Trial> {
  const answers = new Map<Method, Answer<MeasuredWalk>>();
  for (const method of methods) {
    const { walk, seconds } = await plan({ ...requestLike(real), ...method.ask(real, training) });
    answers.set(method, { walk: measuredPartOf(walk), seconds });
  }
  return { real, map: training.map, answers };
}

export function walkBy(method: Method, { answers }: Trial): MeasuredWalk {
  return answers.get(method)!.walk;
}

export function meanOver(
  trials: Trial[],
  valueOf: (trial: Trial, index: number) => number,
): Estimate | undefined {
  return estimate(
    trials.map((trial, index) => ({ userId: trial.real.userId, value: valueOf(trial, index) })),
  );
}
