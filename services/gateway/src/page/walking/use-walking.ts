import type { ForageError } from '@forage/api';
import type { Point } from '@forage/geo';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import type { Plan } from '../app/use-plan.ts';
import { useTabState } from '../app/use-tab-state.ts';
import { walkFromText, walkToText } from '../offline/kept-walk.ts';
import {
  afterNextStop,
  begin,
  type Progress,
  requestForRest,
  type TimeInHand,
  timeInHand,
  withoutNextStop,
} from './progress.ts';

export interface Walking {
  progress: Progress;
  /** Unset in a preview, where she is somewhere else. */
  position: Point | undefined;
  inHand: TimeInHand;
  isLate: boolean;
  /** Goes on from the next stop. If she is late, the rest is planned again. */
  goOn: () => void;
  skip: () => void;
  planAgain: (extraMinutes?: number) => void;
  startOver: () => void;
  isPlanning: boolean;
  error: ForageError | undefined;
}

type Stored = Omit<Progress, 'rest'> & { planKey: string; rest: string };

const TICK_MS = 10_000;
/** Less than this is made up on the way. */
const LATE_SECONDS = 180;

export function useWalking(
  isShown: boolean,
  plan: Plan,
  ownPosition: Point | undefined,
): Walking | undefined {
  const [stored, setStored] = useTabState<Stored>('forage.progress');
  const isOfPlan = stored?.planKey === plan.key;
  const progress = useMemo(
    () => (isShown && isOfPlan ? { ...stored, rest: walkFromText(stored.rest) } : undefined),
    [isShown, isOfPlan, stored],
  );
  const save = (next: Progress): void =>
    setStored({ ...next, planKey: plan.key, rest: walkToText(next.rest) });
  useLayoutEffect(() => {
    if (isShown && !isOfPlan && plan.isCurrent)
      save(begin(plan.walk!, plan.request!.duration!.seconds!, Date.now()));
    // A preview is not taken up again.
    if (!isShown && stored?.clockOffsetMs) setStored(undefined);
  }, [isShown, isOfPlan, plan.isCurrent]);

  const [, setTick] = useState(0);
  useEffect(() => {
    if (!isShown) return undefined;
    const timer = setInterval(() => setTick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [isShown]);
  const now = ({ clockOffsetMs }: Progress = progress!): number => Date.now() + clockOffsetMs;
  const position = progress?.clockOffsetMs ? undefined : ownPosition;

  // Without a network the call is tried until it succeeds, each time from where she then is.
  const [isWanted, setWanted] = useState(false);
  // What was refused may succeed later, or from another place.
  const [askCount, setAskCount] = useState(0);
  const latestPosition = useRef(position);
  latestPosition.current = position;
  const otherDays = plan.walks[0]?.laterDays.length ? plan.walks.filter((walk) => walk !== plan.walk) : [];
  const call = useCall(
    isWanted && progress
      ? (options) =>
          forage.planner.planWalk(
            requestForRest(progress, plan.request!, {
              nowMs: now(),
              position: latestPosition.current,
              otherDays,
            }),
            options,
          )
      : undefined,
    [stored, askCount],
  );
  useLayoutEffect(() => {
    if (!call.value || call.isLoading) return;
    setWanted(false);
    save({ ...progress!, rest: call.value, setOutMs: now() });
  }, [call.value]);

  if (!progress) return undefined;
  const isLate = (each: Progress): boolean => timeInHand(each, now(each), position).seconds < -LATE_SECONDS;
  const proceed = (next: Progress, plansAgain: boolean): void => {
    save(next);
    setAskCount(askCount + 1);
    setWanted(plansAgain && next.rest.legs.length > 0);
  };
  return {
    progress,
    position,
    inHand: timeInHand(progress, now(), position),
    isLate: isLate(progress),
    goOn: () => {
      const next = afterNextStop(progress, now());
      proceed(next, isWanted || isLate(next));
    },
    skip: () => proceed(withoutNextStop(progress), true),
    planAgain: (extraMinutes = 0) => {
      const fromMs = extraMinutes ? Math.max(now(), progress.deadlineMs) : progress.deadlineMs;
      proceed({ ...progress, deadlineMs: fromMs + 60_000 * extraMinutes }, true);
    },
    startOver: () => (setWanted(false), setStored(undefined)),
    isPlanning: call.isLoading,
    error: call.error,
  };
}
