import type { GainCurve } from './generated/index.ts';

/** Beta in equation 12: the time from arriving at a spot to the first photo. Every stay includes it. */
export const SETUP_SECONDS = 60;

/** Equation 12, for a stay that includes its set-up. */
export function gainAfter({ alpha, betaSeconds, gamma }: GainCurve, staySeconds: number): number {
  return alpha * Math.log(Math.max(0, staySeconds - SETUP_SECONDS) + betaSeconds) + gamma;
}
