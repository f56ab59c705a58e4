import type { Fields, ForageError, PlanWalkRequest, Walk } from '@forage/api';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { orKept } from '../offline/kept-answers.ts';
import { keepWalk, recallWalk } from '../offline/kept-walk.ts';
import { type Ends, holdsPosition, requestOf, type Wish } from './wish.ts';

export interface Plan {
  request: Fields<PlanWalkRequest> | undefined;
  /** Names the request, and which of its walks is chosen. */
  key: string;
  /** The best walk and its alternatives, or else each day. The last that were planned stay until others are. */
  walks: Walk[];
  /** The chosen one. */
  walk: Walk | undefined;
  /** The walks answer this request, and not an earlier one. */
  isCurrent: boolean;
  isLoading: boolean;
  error: ForageError | undefined;
}

export function usePlan(wish: Wish, ends: Ends, revision: string | undefined): Plan {
  const request = requestOf(wish, ends);
  const { value, isLoading, error } = useCall(
    request && revision
      ? (options) => orKept(forage.planner.planWalk(request, options), () => recallWalk(request))
      : undefined,
    [request, revision],
  );
  const isCurrent = !!value && !isLoading;
  useEffect(() => {
    if (isCurrent) keepWalk(request!, value, holdsPosition(wish));
  }, [value, isCurrent]);

  const last = useRef(value);
  const answer = (last.current = request && (value ?? last.current));
  const walks = useMemo(
    () => (answer ? [answer, ...answer.laterDays, ...answer.alternatives] : []),
    [answer],
  );
  const key = JSON.stringify([request, wish.walk]);
  return { request, key, walks, walk: walks[wish.walk] ?? answer, isCurrent, isLoading, error };
}
