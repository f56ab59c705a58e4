import type { Site, Snapshot } from '@forage/api';
import { areaHolds, boxSize } from '@forage/geo';
import type { Columns } from '@forage/snapshot';

/** Someone from the far end of a larger region is no local. */
const MAX_SIDE_METERS = 100_000;
/** A site's bounds may reach a little past those of its city. */
const MIN_HELD_SHARE = 0.9;
const SAMPLE_SIZE = 500;

/** The largest built site, up to the size of a city, that is larger than this one and holds its photos. */
export function enclosingSite(
  site: Site,
  { latitudes, longitudes }: Columns<Snapshot>,
  sites: Site[],
): Site | undefined {
  const count = Math.min(SAMPLE_SIZE, latitudes.length);
  const sample = Array.from({ length: count }, (_, step) => {
    const row = Math.floor((step * latitudes.length) / count);
    return { latitude: latitudes[row], longitude: longitudes[row] };
  });
  const encloses = ({ area }: Site): boolean =>
    Math.max(...Object.values(boxSize(area!.bounds!))) <= MAX_SIDE_METERS &&
    sample.filter((point) => areaHolds({ ...area!, anchor: undefined }, point)).length >=
      MIN_HELD_SHARE * count;
  return largestFirst(sites)
    .filter((other) => other.servingVersion > 0 && squareMeters(other) > squareMeters(site))
    .find(encloses);
}

export function largestFirst<Each extends Site>(sites: Each[]): Each[] {
  return sites.toSorted((first, second) => squareMeters(second) - squareMeters(first));
}

function squareMeters({ area }: Site): number {
  const { widthMeters, heightMeters } = boxSize(area!.bounds!);
  return widthMeters * heightMeters;
}
