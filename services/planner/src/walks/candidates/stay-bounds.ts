import { Pace, SETUP_SECONDS, Strategy } from '@forage/api';
import type { ModelSpot } from '../../sites/site-model.ts';
import type { WalkContext } from '../request/context.ts';

/** People hurry through half an hour and linger over half a day, so the shortest stay grows with the budget. */
const SHORTEST_STAY = { budgetShare: 1 / 24, leastSeconds: SETUP_SECONDS + 15, mostSeconds: 8 * 60 };

/** In whole seconds, set-up included. */
export function stayBounds(
  spot: ModelSpot,
  context: Pick<WalkContext, 'request' | 'budgetSeconds' | 'named'>,
): { minStaySeconds: number; maxStaySeconds: number } {
  const { request, budgetSeconds, named } = context;
  const withSetUp = (seconds: number): number => SETUP_SECONDS + Math.round(seconds);
  const usual = Math.min(spot.maxStaySeconds, Math.max(spot.minStaySeconds, spot.meanStaySeconds));
  const maxStaySeconds = withSetUp(request.pace === Pace.BRISK ? usual : spot.maxStaySeconds);
  // The time that a required spot needs must not grow with the time that it is given.
  const keepsOwnBound = request.strategy === Strategy.PAPER || named.required.has(spot);
  const shortest = keepsOwnBound ? withSetUp(spot.minStaySeconds) : shortestStayIn(budgetSeconds);
  const relaxed = request.pace === Pace.RELAXED ? withSetUp(usual) : 0;
  return { minStaySeconds: Math.min(Math.max(shortest, relaxed), maxStaySeconds), maxStaySeconds };
}

function shortestStayIn(budgetSeconds: number): number {
  const { budgetShare, leastSeconds, mostSeconds } = SHORTEST_STAY;
  return Math.min(mostSeconds, Math.max(leastSeconds, Math.round(budgetShare * budgetSeconds)));
}
