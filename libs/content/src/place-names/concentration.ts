// Whether a term is used at one place and hardly elsewhere.
import { indexList, meanPlace, metersBetween, type Place, squareKey } from '@forage/geo/plane';
import { divergence, groupBy } from '@forage/snapshot';
import { MIN_CONTRIBUTORS } from '../contributors.ts';
import { type Caption, countPhotographers } from './captions.ts';
import { eventDetector } from './seasons.ts';

/** A name that needs this circle is that of an area. */
export const WIDE_RADIUS_METERS = 800;
/** From a fountain to a park. */
const RADII_METERS = [50, 100, 200, 400, WIDE_RADIUS_METERS];
/** Of the use that chance would put outside the circle, this share must lie inside. */
const MIN_EXCESS = 0.5;
/** Half of any word's use may lie in a town's centre, so the widest circle must hold nearly all. */
const MIN_WIDE_EXCESS = 0.85;
/** The log likelihood ratio against chance. One term in some thousands reaches 6 by luck. One person has few terms. */
const MIN_EVIDENCE = { shared: 6, personal: 2 };
/** The centre is sought around this many of the squares in which the term is used most. */
const CENTERS_TRIED = 6;
const SAMPLE_SIZE = 30;

export interface Concentration {
  /** Where it is used most. */
  peak: Place;
  /** The smallest circle that holds its use. */
  center: Place;
  radiusMeters: number;
  /** Those who used the term within the circle. */
  photographerCount: number;
  /** From 0, for a term that follows the crowd, to 1, for one used nowhere else. */
  excess: number;
}

interface Weighted extends Place {
  weight: number;
}

/** Gives the smallest circle that holds a term's use, if any does. */
export function concentrationFinder(
  all: Caption[],
  isPersonal: boolean,
): (used: Caption[]) => Concentration | undefined {
  const everyone = pooled(weighted(all), RADII_METERS[0] / 2);
  const everyoneNear = indexList(everyone);
  const population = totalWeight(everyone);
  const minEvidence = MIN_EVIDENCE[isPersonal ? 'personal' : 'shared'];
  const isOfEvent = eventDetector(all);
  return (used) => {
    if (isScattered(used)) return undefined;
    const uses = weighted(used);
    const users = Math.round(totalWeight(uses));
    for (const radiusMeters of RADII_METERS) {
      const center = densestPlace(pooled(uses, radiusMeters / 2), radiusMeters);
      const isInside = (place: Place): boolean => metersBetween(place, center) <= radiusMeters;
      const share = totalWeight(uses.filter(isInside)) / users;
      const minExcess = radiusMeters === WIDE_RADIUS_METERS ? MIN_WIDE_EXCESS : MIN_EXCESS;
      if (share < minExcess) continue;
      const near = everyoneNear(center.east, center.north, radiusMeters).map((index) => everyone[index]);
      const usualShare = Math.max(totalWeight(near), 1) / population;
      const excess = (share - usualShare) / (1 - usualShare);
      // The first user only says where the place is.
      if (!(excess >= minExcess) || (users - 1) * divergence(share, usualShare) < minEvidence) continue;
      const inside = used.filter(isInside);
      const photographerCount = countPhotographers(inside);
      if (photographerCount >= MIN_CONTRIBUTORS && !isOfEvent(inside))
        return { peak: peakOf(uses.filter(isInside)), center, radiusMeters, photographerCount, excess };
    }
    return undefined;
  };
}

/** A quick look at a few photographers, which turns most terms away. */
function isScattered(captions: Caption[]): boolean {
  const byPhotographer = [...new Map(captions.map((caption) => [caption.photographer, caption])).values()];
  const stride = Math.ceil(byPhotographer.length / SAMPLE_SIZE);
  const sample = byPhotographer.filter((_, at) => at % stride === 0);
  const countNear = (center: Place): number =>
    sample.filter((other) => metersBetween(center, other) <= WIDE_RADIUS_METERS).length;
  return sample.every((center) => countNear(center) < Math.max(2, (MIN_EXCESS / 2) * sample.length));
}

/** Each photographer weighs 1, shared among their captions. */
function weighted(captions: Caption[]): Weighted[] {
  return [...groupBy(captions, ({ photographer }) => photographer).values()].flatMap((own) =>
    own.map(({ east, north }) => ({ east, north, weight: 1 / own.length })),
  );
}

function pooled(places: Weighted[], sideMeters: number): Weighted[] {
  return [...groupBy(places, ({ east, north }) => squareKey(east, north, sideMeters)).values()].map(
    (pool) => {
      const { east, north } = meanPlace(pool, ({ weight }) => weight);
      return { east, north, weight: totalWeight(pool) };
    },
  );
}

function totalWeight(places: Weighted[]): number {
  return places.reduce((sum, { weight }) => sum + weight, 0);
}

function densestPlace(pools: Weighted[], radiusMeters: number): Place {
  const circles = pools
    .toSorted((first, second) => second.weight - first.weight)
    .slice(0, CENTERS_TRIED)
    .map((center) => pools.filter((pool) => metersBetween(pool, center) <= radiusMeters));
  const fullest = circles.reduce((best, circle) => (totalWeight(circle) > totalWeight(best) ? circle : best));
  return meanPlace(fullest, ({ weight }) => weight);
}

function peakOf(uses: Weighted[]): Place {
  return densestPlace(pooled(uses, RADII_METERS[0] / 2), RADII_METERS[0]);
}
