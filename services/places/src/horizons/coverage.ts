// Where a map without a building means that none stands. A map may hold only monuments, or only a part of its site.
import type { MapFeature } from '@forage/api';
import { type LocalFrame, RADIANS_PER_DEGREE } from '@forage/geo';
import { type Place } from '@forage/geo/plane';
import { holds, isGreen, isWater } from '@forage/map';
import type { Buildings } from '../sights/buildings.ts';
import { extentAround, extentOf, indexExtents } from '../sights/extents.ts';
import type { Extent } from '../sights/outline.ts';
import { directionOf } from '../sights/viewpoints.ts';

const CELL_METERS = 40;
export const SECTOR_DEGREES = 15;
/** What a building that the map lacks is taken to measure. Beyond the last step it stays under 2 degrees. */
const UNMAPPED_HEIGHT_METERS = 20;
const STEP_COUNT = 15;
/** Ground with ordinary buildings on every side, within the last of these, is mapped. The others save time. */
const SURROUNDING_METERS = [80, 300, 1000];
/** This near the outermost buildings, either the town ends or the map does. */
const EDGE_METERS = 150;
const QUADRANTS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

type Ground = 'mapped' | 'edge' | 'unmapped';

export interface SectorCoverage {
  /** Below this altitude, the sun may be behind a building that the map lacks. */
  unknownDegrees: number;
  /** The map may end nearby. */
  isAtEdge: boolean;
}

export class Coverage {
  readonly #cells = new Map<number, Ground>();
  readonly #ordinaryIn: (extent: Extent) => MapFeature[];
  readonly #openIn: (extent: Extent) => MapFeature[];

  constructor(
    features: MapFeature[],
    buildings: Buildings,
    private readonly frame: LocalFrame,
  ) {
    const index = (some: MapFeature[]): ((extent: Extent) => MapFeature[]) =>
      indexExtents(some, (feature) => extentOf(feature, frame));
    this.#ordinaryIn = index(buildings.areComplete ? buildings.ordinary : []);
    this.#openIn = index(features.filter((feature) => isWater(feature) || isGreen(feature)));
  }

  /** For each sector of azimuth in turn, of which the first is centered on north. */
  around(place: Place, aboveGroundMeters: number): SectorCoverage[] {
    const riseMeters = Math.max(0, UNMAPPED_HEIGHT_METERS - aboveGroundMeters);
    return Array.from({ length: 360 / SECTOR_DEGREES }, (_, sector) => {
      const { east, north } = directionOf(sector * SECTOR_DEGREES);
      let isAtEdge = false;
      for (let meters = 0; meters <= STEP_COUNT * CELL_METERS; meters += CELL_METERS) {
        const ground = this.#groundAt(place.east + meters * east, place.north + meters * north);
        if (ground === 'unmapped') {
          const radians = Math.atan2(riseMeters, Math.max(0, meters - CELL_METERS));
          return { unknownDegrees: radians / RADIANS_PER_DEGREE, isAtEdge };
        }
        isAtEdge ||= ground === 'edge' && meters <= EDGE_METERS;
      }
      return { unknownDegrees: 0, isAtEdge };
    });
  }

  #groundAt(east: number, north: number): Ground {
    const column = Math.round(east / CELL_METERS);
    const row = Math.round(north / CELL_METERS);
    // A small integer is much the fastest key. It repeats after 1,300 km.
    const key = ((column & 0x7fff) << 15) | (row & 0x7fff);
    let ground = this.#cells.get(key);
    if (!ground)
      this.#cells.set(
        key,
        (ground = this.#classify({ east: CELL_METERS * column, north: CELL_METERS * row })),
      );
    return ground;
  }

  #classify(place: Place): Ground {
    const point = this.frame.pointAt(place.east, place.north);
    const isSurrounded = QUADRANTS.every(([x, y]) =>
      SURROUNDING_METERS.some((meters) => {
        const center = { east: place.east + (x * meters) / 2, north: place.north + (y * meters) / 2 };
        return this.#ordinaryIn(extentAround(center, meters / 2)).length > 0;
      }),
    );
    if (isSurrounded || this.#openIn(extentAround(place, 0)).some((area) => holds(area, point)))
      return 'mapped';
    return this.#ordinaryIn(extentAround(place, EDGE_METERS)).length > 0 ? 'edge' : 'unmapped';
  }
}
