import { type SightAudiences, photographerCountOf } from '@forage/api';
import {
  distanceMeters,
  FULL_TILE_ZOOM,
  LocalFrame,
  type Point,
  TILE_PIXELS,
  worldX,
  worldY,
} from '@forage/geo';
import { range, sum } from 'd3-array';

export const WIDTH = 880;
export const HEIGHT = 540;
/** Leaves room for a marker and its name. */
const MARGIN = { x: 90, y: 36 };
const MIN_RADIUS_METERS = 150;
/** A close-up reaches somewhat past the circle that holds this share of all visits, and is drawn if it enlarges by this much. */
const CLOSE_UP = { visitShare: 0.5, reach: 1.3, minEnlargement: 2.2 };

export interface Pixel {
  x: number;
  y: number;
}

export interface TileId extends Pixel {
  zoom: number;
}

/** A part of the Web Mercator map, in the pixels of a figure. */
export class Viewport {
  /** The width of the world. */
  readonly worldPixels: number;
  readonly #center: Pixel;

  /** The closest that shows these points. */
  constructor(private readonly points: Point[]) {
    const frame = new LocalFrame(points[0]);
    const anchor = onWorld(points[0]);
    const least = anchor.y - onWorld(frame.pointAt(0, 2 * MIN_RADIUS_METERS)).y;
    const offsets = points.map((point) => offsetFrom(anchor, point));
    const [across, down] = (['x', 'y'] as const).map((axis) => {
      const values = offsets.map((offset) => offset[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { middle: anchor[axis] + (low + high) / 2, span: Math.max(high - low, least) };
    });
    this.#center = { x: across.middle, y: down.middle };
    this.worldPixels = Math.min((WIDTH - 2 * MARGIN.x) / across.span, (HEIGHT - 2 * MARGIN.y) / down.span);
  }

  get pixelsPerMeter(): number {
    const [point] = this.points;
    return this.pixelOf(new LocalFrame(point).pointAt(1, 0)).x - this.pixelOf(point).x;
  }

  pixelOf(point: Point): Pixel {
    const { x, y } = offsetFrom(this.#center, point);
    return { x: WIDTH / 2 + x * this.worldPixels, y: HEIGHT / 2 + y * this.worldPixels };
  }

  shows(point: Point, inset = 0): boolean {
    const { x, y } = this.pixelOf(point);
    return Math.min(x, y, WIDTH - x, HEIGHT - y) >= inset;
  }

  /** Where a closer viewport lies in this one. */
  frameOf(inner: Viewport): Pixel & { width: number; height: number } {
    const scale = this.worldPixels / inner.worldPixels;
    const [here, there] = [this, inner].map((viewport) => viewport.pixelOf(inner.points[0]));
    return {
      x: here.x - scale * there.x,
      y: here.y - scale * there.y,
      width: scale * WIDTH,
      height: scale * HEIGHT,
    };
  }

  corners(): Point[] {
    const [point] = this.points;
    const { x, y } = this.pixelOf(point);
    return [
      [0, 0],
      [WIDTH, HEIGHT],
    ].map(([across, down]) =>
      new LocalFrame(point).pointAt((across - x) / this.pixelsPerMeter, (y - down) / this.pixelsPerMeter),
    );
  }

  /** The tiles that cover it, each with its top left corner and its side. */
  tiles(): { id: TileId; corner: Pixel; side: number }[] {
    const zoom = Math.max(0, Math.min(FULL_TILE_ZOOM, Math.round(Math.log2(this.worldPixels / TILE_PIXELS))));
    const count = 2 ** zoom;
    const side = this.worldPixels / count;
    const left = this.#center.x * this.worldPixels - WIDTH / 2;
    const top = this.#center.y * this.worldPixels - HEIGHT / 2;
    const rows = range(Math.max(0, Math.floor(top / side)), Math.min(count, (top + HEIGHT) / side));
    return range(Math.floor(left / side), (left + WIDTH) / side).flatMap((column) =>
      rows.map((row) => ({
        id: { zoom, x: (column + count) % count, y: row },
        corner: { x: column * side - left, y: row * side - top },
        side,
      })),
    );
  }
}

/** One for all the listed sights and, where the busiest crowd together in it, a close-up of those. */
export function viewportsOf(listed: SightAudiences[], sights: SightAudiences[]): Viewport[] {
  if (listed.length === 0) return [];
  const peopleAt = ({ photographers }: SightAudiences): number => photographerCountOf(photographers!);
  const busiest = sights.reduce((best, sight) => (peopleAt(sight) > peopleAt(best) ? sight : best));
  const distanceTo = ({ location }: SightAudiences): number => distanceMeters(busiest.location!, location!);
  let wanted = CLOSE_UP.visitShare * sum(sights, peopleAt);
  const edge = sights
    .toSorted((first, second) => distanceTo(first) - distanceTo(second))
    .find((sight) => (wanted -= peopleAt(sight)) <= 0)!;
  const central = listed.filter((sight) => distanceTo(sight) <= CLOSE_UP.reach * distanceTo(edge));
  const [all, near] = [listed, central].map((some) => [busiest, ...some].map(({ location }) => location!));
  const [overview, closeUp] = [new Viewport(all), new Viewport(near)];
  return central.length > 2 && closeUp.worldPixels >= CLOSE_UP.minEnlargement * overview.worldPixels
    ? [new Viewport([...all, ...closeUp.corners()]), closeUp]
    : [overview];
}

/** From 0 to 1. */
function onWorld({ latitude, longitude }: Point): Pixel {
  return { x: worldX(longitude), y: worldY(latitude) };
}

/** The short way round, so that a site may cross the 180th meridian. */
function offsetFrom(origin: Pixel, point: Point): Pixel {
  const { x, y } = onWorld(point);
  return { x: x - origin.x - Math.round(x - origin.x), y: y - origin.y };
}
