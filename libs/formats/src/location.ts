import { isOnEarth, type Point } from '@forage/geo';

/** A coordinate this little past its range is a rounding error. */
const ROUNDING_DEGREES = 0.001;

export type LocationFault = 'NO_LOCATION' | 'LOCATION_OUT_OF_RANGE';

/** Where a photo was taken, or why that is not known. Clients ask too, so as not to send rows in vain. */
export function usableLocation(given: Point | undefined): Point | LocationFault {
  if (!given || Number.isNaN(given.latitude + given.longitude)) return 'NO_LOCATION';
  // Cameras write (0, 0) without a fix, and YFCC100M (-1, -1).
  if (given.latitude === given.longitude && (given.latitude === 0 || given.latitude === -1))
    return 'NO_LOCATION';
  if (isOnEarth(given)) return given;
  const location = {
    latitude: clampRounding(given.latitude, 90),
    longitude: clampRounding(given.longitude, 180),
  };
  return isOnEarth(location) ? location : 'LOCATION_OUT_OF_RANGE';
}

function clampRounding(degrees: number, limit: number): number {
  const excess = Math.abs(degrees) - limit;
  return excess > 0 && excess <= ROUNDING_DEGREES ? Math.sign(degrees) * limit : degrees;
}
