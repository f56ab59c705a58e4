// How well the time that a walk plans at a sight predicts the time that its photographer spent there.
import { SETUP_SECONDS, type SightTimeScores, toSeconds } from '@forage/api';
import { DEFAULT } from './methods.ts';
import { estimate, median, rankCorrelation } from './statistics.ts';
import { type Trial, walkBy } from './trials.ts';

/** One photo or one burst tells when somebody was there, but not for how long. */
const MIN_KNOWN_SECONDS = 10;

/** A sight that is in both the real walk and the planned one. */
interface Pair {
  trial: Trial;
  realSeconds: number;
  plannedSeconds: number;
}

/** The constant and the scale for each fold come from the other folds. Undefined unless two folds have a pair. */
export function scoreSightTimes(trials: Trial[]): SightTimeScores | undefined {
  const pairs = trials.flatMap(pairsOf);
  const folds = new Set(pairs.map(({ trial }) => trial.map));
  if (folds.size < 2) return undefined;
  const errors = [...folds].flatMap((fold) => {
    const others = pairs.filter(({ trial }) => trial.map !== fold);
    const constant = median(others.map(({ realSeconds }) => realSeconds));
    const scale = median(others.map(({ realSeconds, plannedSeconds }) => realSeconds / plannedSeconds));
    return pairs
      .filter(({ trial }) => trial.map === fold)
      .map(({ trial, realSeconds, plannedSeconds }) => {
        const [planned, scaled, fixed] = [plannedSeconds, scale * plannedSeconds, constant].map((seconds) =>
          Math.abs(Math.log(seconds / realSeconds)),
        );
        return { userId: trial.real.userId, planned, scaled, fixed };
      });
  });
  const meanOf = (key: 'planned' | 'scaled' | 'fixed'): SightTimeScores['plannedError'] =>
    estimate(errors.map((error) => ({ userId: error.userId, value: error[key] })));
  return {
    visitCount: pairs.length,
    plannedError: meanOf('planned'),
    scaledError: meanOf('scaled'),
    constantError: meanOf('fixed'),
    rankCorrelation: rankCorrelation(
      pairs.map(({ realSeconds, plannedSeconds }) => [realSeconds, plannedSeconds]),
    ),
  };
}

function pairsOf(trial: Trial): Pair[] {
  const planned = plannedSecondsOf(trial);
  return [...realSecondsOf(trial)].flatMap(([sightId, seconds]) =>
    seconds >= MIN_KNOWN_SECONDS && planned.has(sightId)
      ? { trial, realSeconds: SETUP_SECONDS + seconds, plannedSeconds: planned.get(sightId)! }
      : [],
  );
}

/** From photo to photo at one sight's spots, with no other sight between. */
function realSecondsOf({ real, map }: Trial): Map<string, number> {
  const shots = real.shots.flatMap((shot) => {
    const sightId = map.at(shot)?.sightId;
    return sightId ? { sightId, epochSeconds: shot.epochSeconds } : [];
  });
  const seconds = new Map<string, number>();
  shots.forEach(({ sightId, epochSeconds }, index) => {
    if (shots[index - 1]?.sightId !== sightId) return;
    seconds.set(sightId, (seconds.get(sightId) ?? 0) + epochSeconds - shots[index - 1].epochSeconds);
  });
  return seconds;
}

/** The stays at a sight, and the legs from one of them straight to the next. */
function plannedSecondsOf(trial: Trial): Map<string, number> {
  const { stops, legs } = walkBy(DEFAULT, trial);
  const seconds = new Map<string, number>();
  stops.forEach(({ sightId, stayDuration }, index) => {
    const legSeconds = stops[index - 1]?.sightId === sightId ? toSeconds(legs[index].duration) : 0;
    seconds.set(sightId, (seconds.get(sightId) ?? 0) + legSeconds + toSeconds(stayDuration));
  });
  return seconds;
}
