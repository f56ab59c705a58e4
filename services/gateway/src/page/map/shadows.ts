// The shadows that buildings cast on level ground.
import type { Light } from '@forage/api';
import { METERS_PER_DEGREE, RADIANS_PER_DEGREE } from '@forage/geo';
import type { Feature, Position } from 'geojson';

export type Sun = Pick<Light, 'sunAltitudeDegrees' | 'sunAzimuthDegrees'>;

export interface Building {
  /** The outline, and then any courtyards. Each ends where it begins. */
  rings: Position[][];
  heightMeters: number;
}

/** A low sun's shadows are cut off here, since buildings that far away are out of view anyway. */
const MAX_SHADOW_METERS = 400;

/** They overlap, and leave out the ground under the buildings. */
export function shadowFeatures(
  buildings: Building[],
  { sunAltitudeDegrees, sunAzimuthDegrees }: Sun,
): Feature[] {
  if (sunAltitudeDegrees <= 0) return [];
  const azimuth = sunAzimuthDegrees * RADIANS_PER_DEGREE;
  return buildings.flatMap(({ rings, heightMeters }) => {
    const meters = Math.min(
      MAX_SHADOW_METERS,
      heightMeters / Math.tan(sunAltitudeDegrees * RADIANS_PER_DEGREE),
    );
    const degrees = meters / METERS_PER_DEGREE;
    const east = (-degrees * Math.sin(azimuth)) / Math.cos(rings[0][0][1] * RADIANS_PER_DEGREE);
    const north = -degrees * Math.cos(azimuth);
    return rings
      .flatMap((ring, index) => shadedWalls(ring, index > 0, east, north))
      .map((wall): Feature => {
        const farEdge = wall.map(([x, y]) => [x + east, y + north]).reverse();
        const geometry = { type: 'Polygon' as const, coordinates: [[...wall, ...farEdge, wall[0]]] };
        return { type: 'Feature', geometry, properties: {} };
      });
  });
}

/** The runs of a ring's walls that face the way in which shadows fall. */
function shadedWalls(ring: Position[], isCourtyard: boolean, east: number, north: number): Position[][] {
  const edges = ring.slice(1).map((to, index) => [ring[index], to]);
  const area = edges.reduce((sum, [from, to]) => sum + (from[0] - to[0]) * (from[1] + to[1]), 0);
  // Along a ring that turns counterclockwise, the outside is to the right.
  const side = Math.sign(area) * (isCourtyard ? -1 : 1);
  const walls: Position[][] = [];
  for (const [from, to] of edges) {
    if (side * ((to[1] - from[1]) * east - (to[0] - from[0]) * north) <= 0) continue;
    if (walls.at(-1)?.at(-1) === from) walls.at(-1)!.push(to);
    else walls.push([from, to]);
  }
  return walls;
}
