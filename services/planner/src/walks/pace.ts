import { Pace, SETUP_SECONDS } from '@forage/api';
import type { ModelSpot } from '../sites/site-model.ts';

export const SPEED_FACTORS: Record<Pace, number> = {
  [Pace.UNSPECIFIED]: 1,
  [Pace.RELAXED]: 0.85,
  [Pace.BRISK]: 1.15,
};

/** In whole seconds, set-up included. */
export function stayBounds(spot: ModelSpot, pace: Pace): { minStaySeconds: number; maxStaySeconds: number } {
  const usual = Math.min(spot.maxStaySeconds, Math.max(spot.minStaySeconds, spot.meanStaySeconds));
  return {
    minStaySeconds: SETUP_SECONDS + Math.round(pace === Pace.RELAXED ? usual : spot.minStaySeconds),
    maxStaySeconds: SETUP_SECONDS + Math.round(pace === Pace.BRISK ? usual : spot.maxStaySeconds),
  };
}
