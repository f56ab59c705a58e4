import type { GainCurve } from './generated/index.ts';

/** Beta in equation 12: the time from arriving at a spot to the first photo. Every stay includes it. */
export const SETUP_SECONDS = 60;

/** Equation 12, for a stay that includes its set-up. */
export function gainAfter({ alpha, betaSeconds, gamma }: GainCurve, staySeconds: number): number {
  return alpha * Math.log(Math.max(0, staySeconds - SETUP_SECONDS) + betaSeconds) + gamma;
}

/** How far people stray where no trip shows it. Trips in Liverpool, Pisa and San Francisco give 300 to 450. */
export const DEFAULT_STRAY_METERS_PER_HOUR = 400;

/** How likely a spot is to be on a trip, beside its like on the direct way from the start to the end. */
export function strayFactor(detourMeters: number, tripSeconds: number, strayMetersPerHour: number): number {
  return 1 / (1 + (3600 * Math.max(0, detourMeters)) / (strayMetersPerHour * tripSeconds)) ** 2;
}
