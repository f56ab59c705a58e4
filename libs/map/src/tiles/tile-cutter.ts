// Cuts a site's map into Mapbox Vector Tiles, each when it is asked for.
import { type MapFeature, Shape, type SiteMap } from '@forage/api';
import { FULL_TILE_ZOOM, TILE_PIXELS, worldX, worldY } from '@forage/geo';
import { type Feature as TileFeature, fromGeojsonVt } from '@maplibre/vt-pbf';
import Flatbush from 'flatbush';
import { type BuildingHeight, buildingHeights } from '../building-heights.ts';
import { clipRing, type Rectangle, runsWithin, signedArea } from '../clip.ts';
import { boxOf, centerOf, DEGREE_UNITS, holds, polygonsOf } from '../geometry.ts';
import { joinLines, reversed } from '../join-lines.ts';
import { type Drawing, drawingOf, nameDrawingOf } from './layers.ts';

const EXTENT = 4096;
/** So that a wide line just beyond the edge still shows. */
const BUFFER = 128;
const BUFFERED: Rectangle = [-BUFFER, -BUFFER, EXTENT + BUFFER, EXTENT + BUFFER];
/** Below the full zoom, a point this near to the one before is dropped. It is half a pixel. */
const MIN_STEP = 4;
/** An area is drawn once it is this many pixels across, and named once it is this many. */
const [MIN_AREA_PIXELS, MIN_NAMED_PIXELS] = [2, 40];

interface Item extends Drawing {
  feature: MapFeature;
}

type Project = (coordinates: number[]) => number[];

export class TileCutter {
  readonly #items: Item[] = [];
  readonly #index: Flatbush | undefined;
  readonly #heightOf: (building: MapFeature) => BuildingHeight;

  constructor({ features }: SiteMap) {
    this.#heightOf = buildingHeights(features);
    const boxes: number[] = [];
    for (const feature of features) {
      const drawings = [drawingOf(feature), nameDrawingOf(feature)].filter(
        (drawing) => drawing !== undefined,
      );
      if (drawings.length === 0) continue;
      const { west, south, east, north } = boxOf(feature);
      const box = [worldX(west), worldY(north), worldX(east), worldY(south)];
      const pixelsAtZoom0 = TILE_PIXELS * Math.max(box[2] - box[0], box[3] - box[1]);
      for (const { layer, kind, minZoom } of drawings) {
        const pixels = layer === 'names' ? MIN_NAMED_PIXELS : MIN_AREA_PIXELS;
        const sizeZoom = feature.shape === Shape.AREA ? Math.ceil(Math.log2(pixels / pixelsAtZoom0)) : 0;
        this.#items.push({
          feature,
          layer,
          kind,
          minZoom: Math.max(minZoom, Math.min(sizeZoom, FULL_TILE_ZOOM + 1)),
        });
        boxes.push(...box);
      }
    }
    if (boxes.length === 0) return;
    this.#index = new Flatbush(this.#items.length);
    for (let at = 0; at < boxes.length; at += 4)
      this.#index.add(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
    this.#index.finish();
  }

  /** Empty where the map shows nothing. */
  cut(zoom: number, x: number, y: number): Uint8Array {
    const tileCount = 2 ** zoom;
    const [left, top, right, bottom] = BUFFERED.map(
      (edge, side) => ((side % 2 ? y : x) + edge / EXTENT) / tileCount,
    );
    const isShown = (index: number): boolean => zoom >= FULL_TILE_ZOOM || this.#items[index].minZoom <= zoom;
    const found = this.#index?.search(left, top, right, bottom, isShown) ?? [];
    const project = projectionOf(zoom, x, y);

    const layers: Record<string, { features: TileFeature[] }> = {};
    const add = (layer: string, feature: TileFeature): unknown =>
      (layers[layer] ??= { features: [] }).features.push(feature);
    // A street comes in many short ways, and its name needs their whole length.
    const lines = new Map<string, { item: Item; runs: number[][] }>();
    for (const index of found.sort((first, second) => first - second)) {
      const item = this.#items[index];
      const { feature, layer, kind, minZoom } = item;
      if (layer === 'names') {
        const point = namePointOf(item, project);
        if (point)
          add(layer, { type: 1, geometry: [point], tags: { kind, name: feature.tags.name, minZoom } });
      } else if (feature.shape === Shape.AREA) {
        const rings = ringsInTile(feature, project);
        if (rings.length === 0) continue;
        const tags = layer === 'buildings' ? { kind, ...heightTags(this.#heightOf(feature)) } : { kind };
        add(layer, { type: 3, geometry: rings.map(pairsOf), tags });
      } else {
        const key = `${layer}/${kind}/${feature.tags.name ?? ''}`;
        if (!lines.has(key)) lines.set(key, { item, runs: [] });
        lines.get(key)!.runs.push(...runsWithin(project(feature.coordinates), BUFFERED));
      }
    }
    for (const { item, runs } of lines.values()) {
      const { name } = item.feature.tags;
      const geometry = (name ? joinLines(runs) : runs).map(pairsOf);
      if (runs.length > 0) add(item.layer, { type: 2, geometry, tags: { kind: item.kind, name } });
    }
    return fromGeojsonVt(layers, { version: 2, extent: EXTENT });
  }
}

function heightTags({ meters, estimated }: BuildingHeight): { height: number; estimated?: true } {
  const height = Math.round(10 * meters) / 10;
  return estimated ? { height, estimated } : { height };
}

/** From a feature's coordinates to a tile's, without the points that would not be told apart. */
function projectionOf(zoom: number, tileX: number, tileY: number): Project {
  const minStep = zoom >= FULL_TILE_ZOOM ? 1 : MIN_STEP;
  return (coordinates) => {
    const points: number[] = [];
    let [lastX, lastY] = [Infinity, Infinity];
    for (let at = 0; at < coordinates.length; at += 2) {
      const x = Math.round((worldX(coordinates[at + 1] / DEGREE_UNITS) * 2 ** zoom - tileX) * EXTENT);
      const y = Math.round((worldY(coordinates[at] / DEGREE_UNITS) * 2 ** zoom - tileY) * EXTENT);
      const step = Math.max(Math.abs(x - lastX), Math.abs(y - lastY));
      if (step >= (at + 2 === coordinates.length ? 1 : minStep)) points.push((lastX = x), (lastY = y));
    }
    return points;
  };
}

/** The format tells a hole from an outer ring by the way that it turns. */
function ringsInTile(feature: MapFeature, project: Project): number[][] {
  return polygonsOf(feature).flatMap((polygon) => {
    const rings = polygon.map(({ coordinates }) => clipRing(project(coordinates), BUFFERED));
    if (rings[0].length === 0) return [];
    return rings
      .filter(({ length }) => length > 0)
      .map((ring, index) => (signedArea(ring) > 0 === (index === 0) ? ring : reversed(ring)));
  });
}

/** Unset when it falls in another tile, or when a bend would put a river's name on land. */
function namePointOf({ feature, kind }: Item, project: Project): [number, number] | undefined {
  const center = centerOf(feature);
  if (kind === 'water' && !holds(feature, center)) return undefined;
  const [x, y] = project([center.latitude * DEGREE_UNITS, center.longitude * DEGREE_UNITS]);
  return Math.min(x, y) >= 0 && Math.max(x, y) < EXTENT ? [x, y] : undefined;
}

function pairsOf(points: number[]): [number, number][] {
  const pairs: [number, number][] = [];
  for (let at = 0; at < points.length; at += 2) pairs.push([points[at], points[at + 1]]);
  return pairs;
}
