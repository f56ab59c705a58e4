import type { MapFeature } from '@forage/api';
import type { LocalFrame } from '@forage/geo';
import { metersBetween, type Place } from '@forage/geo/plane';
import { hasWalls, heightMeters, holds, USUAL_HEIGHT_METERS } from '@forage/map';
import { extentAround, extentOf, indexExtents } from './extents.ts';
import { type Extent, Outline } from './outline.ts';
import { PLACE_ERROR_METERS } from './viewpoints.ts';

/** A site's buildings, as what blocks a view and what a place may be inside. */
export class Buildings {
  readonly all: MapFeature[];
  /** Those without a name. */
  readonly ordinary: MapFeature[];
  /** The map has the ordinary buildings too, so that a view which none of them blocks is really open. */
  readonly areComplete: boolean;
  readonly #within: (extent: Extent) => MapFeature[];
  readonly #outlines = new Map<MapFeature, Outline>();

  constructor(
    features: MapFeature[],
    private readonly frame: LocalFrame,
  ) {
    this.all = features.filter(hasWalls);
    this.ordinary = this.all.filter(({ tags }) => tags.name === undefined);
    this.areComplete = this.ordinary.length > 0.6 * this.all.length;
    this.#within = indexExtents(this.all, (feature) => extentOf(feature, frame));
  }

  at(place: Place): MapFeature | undefined {
    const point = this.frame.pointAt(place.east, place.north);
    return this.#within(extentAround(place, 0)).find((building) => holds(building, point));
  }

  /** Whether a building stands between, so tall that nothing shows of a subject of this height. */
  hide(from: Place, to: Place, subjectHeightMeters: number): boolean {
    const meters = metersBetween(from, to);
    const [west, east] = [Math.min(from.east, to.east), Math.max(from.east, to.east)];
    const [south, north] = [Math.min(from.north, to.north), Math.max(from.north, to.north)];
    return this.#within([west, south, east, north]).some((building) => {
      const outline = this.outlineOf(building);
      const share = outline.firstCrossing(from, to);
      if (share * meters > meters - PLACE_ERROR_METERS || outline.surrounds(from)) return false;
      const height = heightMeters(building.tags) ?? USUAL_HEIGHT_METERS;
      return height > share * subjectHeightMeters && !outline.surrounds(to);
    });
  }

  outlineOf(building: MapFeature): Outline {
    if (!this.#outlines.has(building)) this.#outlines.set(building, Outline.of([building], this.frame));
    return this.#outlines.get(building)!;
  }
}
