// What a search for a place offers.
import { type MapPlace, NameSource, type Sight } from '@forage/api';
import { compactLabel } from '@forage/content/labels';
import { isOnEarth } from '@forage/geo';
import type { SightWithSpots } from '../api/spots.ts';
import type { NamedPoint } from '../app/wish.ts';

export interface Suggestion {
  label: string;
  kind: string;
  point: NamedPoint;
}

const MAX_SIGHT_COUNT = 4;
const MAX_COUNT = 8;
const COORDINATES = /^\s*\(?(-?\d+(?:\.\d+)?)°?\s*([NS])?\s*[,;\s]\s*(-?\d+(?:\.\d+)?)°?\s*([EW])?\)?\s*$/i;

/** Coordinates, or else the sights and then the map's places. A sight stands for its most popular spot. */
export function suggestionsFor(text: string, sights: SightWithSpots[], places: MapPlace[]): Suggestion[] {
  const point = coordinatesIn(text);
  if (point) return [{ label: `${point.latitude}, ${point.longitude}`, kind: 'coordinates', point }];
  const words = text.split(/\s+/).map(compactLabel).filter(Boolean);
  const fits = (name: string): boolean => words.every((word) => compactLabel(name).includes(word));
  const ofSights = sights
    .filter((sight) => !isDescribed(sight) && fits(sight.displayName))
    .slice(0, MAX_SIGHT_COUNT)
    .map(({ displayName: name, spots }) => ({
      label: name,
      kind: 'sight',
      point: { ...spots[0].location!, name },
    }));
  const ofMap = places
    .filter(({ name }) => fits(name) && !ofSights.some(({ label }) => label === name))
    .map(({ name, kind, location }) => ({
      label: name,
      kind: kind.replaceAll('_', ' '),
      point: { ...location!, name },
    }));
  return [...ofSights, ...ofMap].slice(0, MAX_COUNT);
}

export function coordinatesIn(text: string): NamedPoint | undefined {
  const [, north, northSide = '', east, eastSide = ''] = COORDINATES.exec(text) ?? [];
  const signed = (degrees: string, side: string): number => Number(degrees) * (/[SW]/i.test(side) ? -1 : 1);
  const point = { latitude: signed(north, northSide), longitude: signed(east, eastSide) };
  return isOnEarth(point) ? point : undefined;
}

/** Its name only says where it is. */
function isDescribed({ nameSource }: Sight): boolean {
  return nameSource === NameSource.DESCRIPTION;
}
