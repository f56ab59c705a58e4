import { Pace, SETUP_SECONDS, Strategy } from '@forage/api';
import type { ModelSpot } from '../sites/site-model.ts';
import type { Outing } from './outing.ts';

export const SPEED_FACTORS: Record<Pace, number> = {
  [Pace.UNSPECIFIED]: 1,
  [Pace.RELAXED]: 0.85,
  [Pace.BRISK]: 1.15,
};

/** People hurry through half an hour and linger over half a day, so the shortest stay grows with the budget. */
const SHORTEST_STAY = { budgetShare: 1 / 24, leastSeconds: SETUP_SECONDS + 15, mostSeconds: 8 * 60 };

/** In whole seconds, set-up included. */
export function stayBounds(
  spot: ModelSpot,
  outing: Pick<Outing, 'request' | 'budgetSeconds' | 'wishes'>,
): { minStaySeconds: number; maxStaySeconds: number } {
  const { request, budgetSeconds, wishes } = outing;
  const withSetUp = (seconds: number): number => SETUP_SECONDS + Math.round(seconds);
  const usual = Math.min(spot.maxStaySeconds, Math.max(spot.minStaySeconds, spot.meanStaySeconds));
  const maxStaySeconds = withSetUp(request.pace === Pace.BRISK ? usual : spot.maxStaySeconds);
  // The time that a required spot needs must not grow with the time that it is given.
  const keepsOwnBound = request.strategy === Strategy.PAPER || wishes.required.has(spot);
  const shortest = keepsOwnBound ? withSetUp(spot.minStaySeconds) : shortestStayIn(budgetSeconds);
  const relaxed = request.pace === Pace.RELAXED ? withSetUp(usual) : 0;
  return { minStaySeconds: Math.min(Math.max(shortest, relaxed), maxStaySeconds), maxStaySeconds };
}

function shortestStayIn(budgetSeconds: number): number {
  const { budgetShare, leastSeconds, mostSeconds } = SHORTEST_STAY;
  return Math.min(mostSeconds, Math.max(leastSeconds, Math.round(budgetShare * budgetSeconds)));
}
