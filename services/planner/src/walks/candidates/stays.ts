import { type GainCurve, Pace, SETUP_SECONDS, Strategy, toSeconds } from '@forage/api';
import type { ModelSpot } from '../../sites/site-model.ts';
import type { WalkContext } from '../request/context.ts';
import { isCapped, viewShare } from './views.ts';

const STAYS = {
  /** Where people spend this long on a view, a stay that is `e` times as long adds `slope` to a worth of 1. */
  usualSeconds: 180,
  slope: 0.12,
  /** At another view the slope is at most this many times as steep or as flat. */
  maxRatio: 3,
  /** The spot's own alpha counts by this power, since few stays lie behind it. */
  alphaExponent: 0.5,
  /** A visit inside is worth its length, in usual stays, to this power. */
  insideExponent: 0.2,
  /** However few stayed long at one spot, a stay may be this many times what people spend on a view there. */
  longestInUsual: 4,
};

/** What a stay yields and how long it may be, in whole seconds with the set-up included. */
export interface StayTerms {
  curve: GainCurve;
  minStaySeconds: number;
  maxStaySeconds: number;
}

/**
 * Equation 12, scaled so that the usual stay at any view yields 1: appeal chooses the stops, and the curve their
 * stays. It is steeper where the spot's own is and where people spend longer, and the best stay grows in proportion.
 */
export function viewTerms(spot: ModelSpot, { request, model }: WalkContext): StayTerms {
  const { outsideDuration, meanViewCount } = spot.sight;
  const viewSeconds = toSeconds(outsideDuration) / meanViewCount || spot.meanStaySeconds;
  const ratio =
    (viewSeconds / STAYS.usualSeconds) * (spot.curve.alpha / model.usualSlope) ** STAYS.alphaExponent;
  const alpha = STAYS.slope * Math.min(STAYS.maxRatio, Math.max(1 / STAYS.maxRatio, ratio));
  const { betaSeconds } = spot.curve;
  const [least, usual, most] =
    request.strategy === Strategy.PAPER
      ? [spot.minStaySeconds, Math.max(spot.minStaySeconds, spot.meanStaySeconds), spot.maxStaySeconds]
      : [0, viewSeconds, Math.max(spot.maxStaySeconds, STAYS.longestInUsual * viewSeconds)];
  const withSetUp = (seconds: number): number => SETUP_SECONDS + Math.round(Math.min(seconds, most));
  return {
    curve: { alpha, betaSeconds, gamma: 1 - alpha * Math.log(viewSeconds + betaSeconds) },
    minStaySeconds: withSetUp(request.pace === Pace.RELAXED ? usual : least),
    maxStaySeconds: withSetUp(request.pace === Pace.BRISK ? usual : most),
  };
}

/** A visit inside takes as long as it takes, at any pace. It counts as a second view, unless most people come for it. */
export function insideTerms({ sight, curve, meanStaySeconds }: ModelSpot, context: WalkContext): StayTerms {
  const seconds = sight.visitDuration
    ? Math.ceil(toSeconds(sight.visitDuration))
    : SETUP_SECONDS + Math.round(toSeconds(sight.insideDuration) || meanStaySeconds);
  // A walk of few stops spends one on a sight, and its outside is the quicker.
  const isFirst = isCapped(context) ? sight.spots.every(({ inside }) => inside) : sight.spots[0].inside;
  const share = viewShare(isFirst ? 0 : 1, context);
  const gamma = share * (seconds / (SETUP_SECONDS + STAYS.usualSeconds)) ** STAYS.insideExponent;
  return { curve: { ...curve, alpha: 0, gamma }, minStaySeconds: seconds, maxStaySeconds: seconds };
}
