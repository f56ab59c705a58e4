import type { KnownSpot } from '@forage/api';
import type { LocalFrame, Point } from '@forage/geo';
import { indexList, metersBetween, type Place } from '@forage/geo/plane';
import { SPOT_PARAMETERS } from './parameters.ts';

const GEOHASH_DIGITS = '0123456789bcdefghjkmnpqrstuvwxyz';
/** Nine digits name a square of about 5 m. The last five repeat only every 20 km or so. */
const GEOHASH_LENGTH = 9;
const ID_LENGTH = 5;

/**
 * Known spots hand their ids to the spots now at their places, closest pairs first. Any other spot is named
 * after its location, and never takes a known id: that would pass it off as a spot that has gone.
 */
export function assignSpotIds(spots: Place[], knownSpots: KnownSpot[], frame: LocalFrame): string[] {
  const spotsNear = indexList(spots);
  const pairs = knownSpots.flatMap(({ spotId, location }) => {
    const was = { east: frame.eastMeters(location!.longitude), north: frame.northMeters(location!.latitude) };
    const near = spotsNear(was.east, was.north, SPOT_PARAMETERS.viewMeters);
    return near.map((spot) => ({ spotId, spot, meters: metersBetween(was, spots[spot]) }));
  });

  const inherited = new Map<number, string>();
  const unclaimed = new Set(knownSpots.map(({ spotId }) => spotId));
  const taken = new Set(unclaimed);
  for (const { spotId, spot } of pairs.sort((first, second) => first.meters - second.meters)) {
    if (!inherited.has(spot) && unclaimed.delete(spotId)) inherited.set(spot, spotId);
  }

  const newId = ({ east, north }: Place): string => {
    const stem = geohash(frame.pointAt(east, north)).slice(-ID_LENGTH);
    let id = stem;
    for (let suffix = 2; taken.has(id); suffix++) id = `${stem}-${suffix}`;
    taken.add(id);
    return id;
  };
  return spots.map((place, spot) => inherited.get(spot) ?? newId(place));
}

function geohash({ latitude, longitude }: Point): string {
  const fractions = [(longitude + 180) / 360, (latitude + 90) / 180];
  let hash = '';
  let digit = 0;
  for (let bit = 0; hash.length < GEOHASH_LENGTH; bit++) {
    const doubled = 2 * fractions[bit % 2];
    const half = doubled >= 1 ? 1 : 0;
    fractions[bit % 2] = doubled - half;
    digit = (2 * digit + half) % GEOHASH_DIGITS.length;
    if (bit % 5 === 4) hash += GEOHASH_DIGITS[digit];
  }
  return hash;
}
