// Decides which peaks of the density are places to stand.
import { Density, type Peak } from './density.ts';
import type { FittedMicroPoi } from './micro-pois.ts';
import { SPOT_PARAMETERS } from './parameters.ts';
import { indexList, indexPlaces, metersBetween, type Place } from './places.ts';
import { countVoters, type Votes } from './votes.ts';

const { minVoters, viewMeters, separationMeters, maxSpreadMeters } = SPOT_PARAMETERS;
const SURROUNDINGS_METERS = 4 * viewMeters;
/** The log likelihood ratio of a crowd against an even scatter. Three people alone in a field just reach it. */
const MIN_CONTRAST = 7;
/** A micro-POI's core ends this many standard deviations out. */
const CORE_SPREADS = 2;

export function isCompact({ spreadMeters }: FittedMicroPoi): boolean {
  return spreadMeters <= maxSpreadMeters;
}

/** Highest first. Most peaks of a density are chance, so each of these has other evidence. */
export function findViewpoints(votes: Votes, microPois: FittedMicroPoi[]): Place[] {
  const density = new Density(votes);
  const rowsNear = indexPlaces(votes, votes.rows);
  const votersAt = ({ east, north }: Place): number =>
    countVoters(votes, rowsNear(east, north, viewMeters)).count;
  const peaks = density.peaks().filter((peak) => density.votesWithin(peak, 2 * viewMeters) > 1);
  const peaksNear = indexList(peaks);

  // Micro-POIs of one place at different hours climb to the same peak.
  const ofMicroPois = microPois.filter(isCompact).map((microPoi) => density.climb(microPoi));
  // A place with few visitors cannot pay BIC's price for a micro-POI of its own.
  const standingOut = peaks.filter((peak) => standsOut(peak, density, votersAt));
  const viewpoints = [...ofMicroPois, ...standingOut].filter((peak) => votersAt(peak) >= minVoters);

  // A broad micro-POI with no viewpoint in it is a place whose photos are all roughly placed.
  for (const microPoi of microPois.toSorted((first, second) => first.spreadMeters - second.spreadMeters)) {
    const coreMeters = Math.max(viewMeters, CORE_SPREADS * microPoi.spreadMeters);
    if (viewpoints.some((viewpoint) => metersBetween(viewpoint, microPoi) <= coreMeters)) continue;
    const inCore = peaksNear(microPoi.east, microPoi.north, coreMeters).sort(
      (first, second) => first - second,
    );
    const highest = inCore.find((peak) => votersAt(peaks[peak]) >= minVoters);
    if (highest !== undefined) viewpoints.push(peaks[highest]);
  }
  return keepApart(viewpoints);
}

function standsOut(peak: Peak, density: Density, votersAt: (place: Place) => number): boolean {
  const inside = density.votesWithin(peak, viewMeters);
  const around = density.votesWithin(peak, SURROUNDINGS_METERS) - inside;
  const expected = (around + 1) / ((SURROUNDINGS_METERS / viewMeters) ** 2 - 1);
  const isCrowd = (count: number): boolean =>
    count > expected && count * Math.log(count / expected) - (count - expected) >= MIN_CONTRAST;
  return isCrowd(inside) && isCrowd(votersAt(peak));
}

function keepApart(peaks: Peak[]): Peak[] {
  const ranked = peaks.toSorted((first, second) => second.height - first.height);
  const peaksNear = indexList(ranked);
  const overshadowed = new Set<number>();
  return ranked.filter(({ east, north }, rank) => {
    if (overshadowed.has(rank)) return false;
    for (const other of peaksNear(east, north, separationMeters)) overshadowed.add(other);
    return true;
  });
}
