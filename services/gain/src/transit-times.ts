// Walking times (Rawat, section IV-E). The paper's mean gap would count lunch as walking.
import type { Transit, TransitModel } from '@forage/api';
import { distanceMeters, type Point } from '@forage/geo';
import { groupBy } from '@forage/snapshot';
import { BETA_SECONDS } from './cumulative-gain.ts';
import type { ObservedTransit } from './observations.ts';
import { clamp, WeightedSample, PRIOR_VOTES } from './weighted-sample.ts';

/** Speeds are along the straight line. The default is 1.4 m/s on paths that are about a quarter longer. */
const DEFAULT_METERS_PER_SECOND = 1.1;
const MAX_METERS_PER_SECOND = 1.6;
/** A crowd that is slower than this is looking around, which is a stay's business. */
const MIN_SITE_METERS_PER_SECOND = 0.8;
/** Outside this range a gap was no plain walk: it held a rest, a ride or a false position. */
const PLAIN_WALK = { slowest: 0.5, fastest: 2.2 };
/** Over less, GPS noise and set-up time drown the walk. */
const MIN_LEG_METERS = 50;
/** How many times longer than the site's speed implies a way around water or a wall may take. */
const MAX_DETOUR = 2;
/** A pair within this share of the site's speed is not worth storing. */
const MIN_DIFFERENCE = 0.1;
const MIN_STANDARD_ERRORS = 3;

interface SitePace {
  metersPerSecond: number;
  /** The share of all gaps that were no faster. */
  slowShare: number;
}

export function transitModel(transits: ObservedTransit[], spotLocations: Point[]): TransitModel {
  const legs = transits.filter((leg) => leg.meters >= MIN_LEG_METERS && speedOf(leg) <= PLAIN_WALK.fastest);
  const metersPerSecond = siteSpeed(legs);
  const slowShare = new WeightedSample(legs, speedOf).shareUpTo(metersPerSecond);
  const exceptions: Transit[] = [];
  for (const [firstSpot, secondSpot, between] of byPair(legs, spotLocations.length)) {
    const speed = pairSpeed(between, { metersPerSecond, slowShare });
    if (Math.abs(metersPerSecond / speed - 1) < MIN_DIFFERENCE) continue;
    const seconds = Math.ceil(distanceMeters(spotLocations[firstSpot], spotLocations[secondSpot]) / speed);
    exceptions.push({ firstSpot, secondSpot, seconds, observedCount: between.length });
  }
  return { metersPerSecond, transits: exceptions };
}

/** A gap ends with the set-up time at the next spot, which a walk charges separately. */
function speedOf({ meters, gapSeconds }: ObservedTransit): number {
  return meters / Math.max(0, gapSeconds - BETA_SECONDS);
}

function siteSpeed(legs: ObservedTransit[]): number {
  const plainWalks = legs.filter((leg) => speedOf(leg) >= PLAIN_WALK.slowest);
  const speeds = new WeightedSample(plainWalks, speedOf);
  const speed = speeds.shrink(speeds.quantile(0.5), DEFAULT_METERS_PER_SECOND);
  return clamp(speed, MIN_SITE_METERS_PER_SECOND, MAX_METERS_PER_SECOND);
}

/**
 * At some sites most gaps hold a pause, so slow gaps alone prove nothing. A pair has a speed of its own only
 * if its share of them differs from the site's by more than chance (a sign test).
 */
function pairSpeed(legs: ObservedTransit[], site: SitePace): number {
  const speeds = new WeightedSample(legs, speedOf);
  const { metersPerSecond, slowShare } = site;
  const standardError = Math.sqrt((slowShare * (1 - slowShare)) / speeds.contributorCount);
  const differs =
    Math.abs(speeds.shareUpTo(metersPerSecond) - slowShare) > MIN_STANDARD_ERRORS * standardError;
  if (!differs || speeds.contributorCount < PRIOR_VOTES) return metersPerSecond;
  const plausible = clamp(speeds.quantile(slowShare), metersPerSecond / MAX_DETOUR, MAX_METERS_PER_SECOND);
  return speeds.shrink(plausible, metersPerSecond);
}

/** Both directions together, in order of the spots' indices. */
function byPair(legs: ObservedTransit[], spotCount: number): [number, number, ObservedTransit[]][] {
  const pairs = groupBy(
    legs,
    ({ fromSpot, toSpot }) => Math.min(fromSpot, toSpot) * spotCount + Math.max(fromSpot, toSpot),
  );
  return [...pairs]
    .sort(([first], [second]) => first - second)
    .map(([key, between]) => [Math.floor(key / spotCount), key % spotCount, between]);
}
