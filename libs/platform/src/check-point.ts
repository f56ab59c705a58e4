import { invalidArgument } from '@forage/api';
import { isOnEarth, type Point } from '@forage/geo';

export function checkPoint(point: Point | undefined, field: string): Point {
  if (point && isOnEarth(point)) return point;
  const message = 'Give a latitude from -90 to 90 and a longitude from -180 to 180.';
  throw invalidArgument(field, 'INVALID_LOCATION', message);
}
