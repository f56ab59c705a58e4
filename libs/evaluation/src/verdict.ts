import { type Estimate, Evaluation, Verdict } from '@forage/api';
import { DEFAULT, type Method, PAPER, RANDOM, VERDICT_METHODS } from './methods.ts';
import { netGainOf } from './net-gain.ts';
import { placeMatchBy, scoresOf } from './scores.ts';
import { scoreSightTimes } from './sight-times.ts';
import { meanOver, type Trial, walkBy } from './trials.ts';

/** With fewer, a standard error is itself mostly noise. */
export const MIN_WALKERS = 10;
const CLEAR_STANDARD_ERRORS = 2;

/** The default beside the paper strategy and chance. Each difference is taken walk by walk. */
export function judge(trials: Trial[]): Evaluation {
  const f1Over = (rival: Method): Estimate | undefined =>
    meanOver(trials, (trial) => placeMatchBy(DEFAULT, trial).f1 - placeMatchBy(rival, trial).f1);
  const walkerCount = new Set(trials.map(({ real }) => real.userId)).size;
  const f1OverRandom = f1Over(RANDOM);
  const ahead = isClearlyPositive(f1OverRandom) ? Verdict.BETTER_THAN_RANDOM : Verdict.NO_BETTER_THAN_RANDOM;
  return Evaluation.create({
    verdict: walkerCount < MIN_WALKERS ? Verdict.TOO_FEW_WALKS : ahead,
    walkCount: trials.length,
    walkerCount,
    methods: trials.length > 0 ? VERDICT_METHODS.map((method) => scoresOf(method, trials)) : [],
    sightTimes: scoreSightTimes(trials),
    f1OverRandom,
    f1OverPaper: f1Over(PAPER),
    netGainOverPaper: meanOver(
      trials,
      (trial) => netGainOf(walkBy(DEFAULT, trial)) - netGainOf(walkBy(PAPER, trial)),
    ),
  });
}

function isClearlyPositive(difference: Estimate | undefined): boolean {
  return (
    difference?.standardError !== undefined &&
    difference.mean > CLEAR_STANDARD_ERRORS * difference.standardError
  );
}
