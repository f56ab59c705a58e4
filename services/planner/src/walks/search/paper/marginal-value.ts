import { gainAfter, type GainCurve, SETUP_SECONDS } from '@forage/api';

/**
 * Equation 14: the stay, set-up included, with the most gain per second of walking and staying. That rate rises
 * for as long as the curve's slope is above it, so bisection finds the second at which the two meet.
 */
export function optimalStaySeconds(
  curve: GainCurve,
  reachSeconds: number,
  shortestSeconds: number,
  longestSeconds: number,
): number {
  let [low, high] = [shortestSeconds, longestSeconds];
  while (low < high) {
    const stay = Math.floor((low + high) / 2);
    const slope = curve.alpha / (stay + 0.5 - SETUP_SECONDS + curve.betaSeconds);
    if (slope > gainAfter(curve, stay) / (reachSeconds + stay)) low = stay + 1;
    else high = stay;
  }
  return low;
}
