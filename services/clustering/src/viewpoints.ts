// Decides which peaks of the density are places to stand.
import { indexList, indexPlaces, metersBetween, type Place, placeOf, type RowsNear } from '@forage/geo/plane';
import { Density, type Peak } from './density.ts';
import type { FittedMicroPoi } from './micro-pois.ts';
import { SPOT_PARAMETERS } from './parameters.ts';
import { inMapOrder, type PlacedPhotos, type WeightedPhotos } from './weighted-photos.ts';

const { minContributors, viewMeters, separationMeters, maxSpreadMeters } = SPOT_PARAMETERS;
const SURROUNDINGS_METERS = 4 * viewMeters;
/** A log likelihood ratio that chance reaches at about one place in a hundred. */
const MIN_CONTRAST = 3;
/** A micro-POI's core ends this many standard deviations out. */
const CORE_SPREADS = 2;

export function isCompact({ spreadMeters }: FittedMicroPoi): boolean {
  return spreadMeters <= maxSpreadMeters;
}

/** Highest first. Most peaks of a density are chance, so each of these has other evidence. */
export function findViewpoints(photos: WeightedPhotos, microPois: FittedMicroPoi[]): Place[] {
  const density = new Density(photos);
  const peaks = density.peaks();

  // Micro-POIs of one place at different hours climb to the same peak. A place with few visitors cannot pay
  // BIC's price for a micro-POI of its own, so it has to stand out instead.
  const ofMicroPois = new Set(microPois.filter(isCompact).map((microPoi) => density.climb(microPoi)));
  const candidates = [...ofMicroPois, ...peaks].sort(highestFirst);
  const viewpoints = new Viewpoints(inMapOrder(photos), candidates);
  for (const peak of candidates) {
    if (viewpoints.hasRoomFor(peak) && (ofMicroPois.has(peak) || viewpoints.standsOut(peak)))
      viewpoints.add(peak);
  }

  // A micro-POI with no viewpoint anywhere in it is a place whose photos are all roughly placed.
  for (const microPoi of microPois.toSorted((first, second) => first.spreadMeters - second.spreadMeters)) {
    const coreMeters = Math.max(viewMeters, CORE_SPREADS * microPoi.spreadMeters);
    if (viewpoints.hasAnyNear(microPoi, 2 * coreMeters)) continue;
    const inCore = viewpoints.candidatesNear(microPoi, coreMeters);
    const highest = inCore.sort(highestFirst).find((peak) => viewpoints.hasRoomFor(peak));
    if (highest) viewpoints.add(highest);
  }
  return [...viewpoints.chosen].sort(highestFirst);
}

function highestFirst(first: Peak, second: Peak): number {
  return second.height - first.height;
}

/** The viewpoints chosen so far. A newcomer is judged by the photos that are nearer to it than to them. */
class Viewpoints {
  readonly chosen = new Set<Peak>();
  readonly #candidatesNear: RowsNear;
  readonly #rowsNear: RowsNear;
  /** For each photo, how far its nearest viewpoint in view is. */
  readonly #nearestMeters: Float64Array;

  constructor(
    private readonly photos: PlacedPhotos,
    private readonly candidates: Peak[],
  ) {
    this.#candidatesNear = indexList(candidates);
    this.#rowsNear = indexPlaces(photos, photos.rows);
    this.#nearestMeters = new Float64Array(photos.east.length).fill(Infinity);
  }

  candidatesNear({ east, north }: Place, radiusMeters: number): Peak[] {
    return this.#candidatesNear(east, north, radiusMeters).map((index) => this.candidates[index]);
  }

  hasAnyNear(place: Place, radiusMeters: number): boolean {
    return this.candidatesNear(place, radiusMeters).some((peak) => this.chosen.has(peak));
  }

  add(peak: Peak): void {
    for (const row of this.#ownRows(peak))
      this.#nearestMeters[row] = metersBetween(placeOf(this.photos, row), peak);
    this.chosen.add(peak);
  }

  hasRoomFor(peak: Place): boolean {
    return (
      !this.hasAnyNear(peak, separationMeters) &&
      this.photos.countContributors(this.#ownRows(peak)).count >= minContributors
    );
  }

  /** Whether more of the people who came by photographed here than if each had picked a place at random. */
  standsOut(peak: Place): boolean {
    const here = this.photos.countContributors(this.#ownRows(peak)).trusted;
    const passing = this.photos.countContributors(this.#rowsNear(peak.east, peak.north, SURROUNDINGS_METERS));
    const expected = passing.trusted * (viewMeters / SURROUNDINGS_METERS) ** 2;
    return here > expected && here * Math.log(here / expected) - (here - expected) >= MIN_CONTRAST;
  }

  #ownRows(peak: Place): number[] {
    return this.#rowsNear(peak.east, peak.north, viewMeters).filter(
      (row) => metersBetween(placeOf(this.photos, row), peak) < this.#nearestMeters[row],
    );
  }
}
