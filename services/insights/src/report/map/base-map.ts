// What lies under the sights, as SVG paths by class.
import type { PhotoDensity } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import { VectorTile } from '@mapbox/vector-tile';
import { PbfReader } from 'pbf';
import type { Contents } from '../contents.ts';
import { HEIGHT, type Pixel, type Viewport, WIDTH } from './viewport.ts';

/** Bottom first. Each is a class, and the layer and kinds of the tiles that it draws. */
const STYLES = {
  green: /^ground (green|wood|flowers)$/,
  water: /^water area$/,
  stream: /^water line$/,
  paved: /^ground (square|deck)$/,
  building: /^buildings plain$/,
  path: /^ways (path|steps|lane|rail)$/,
  street: /^ways (street|pedestrian)$/,
  main: /^ways main$/,
  notable: /^buildings notable$/,
};
const POLYGON = 3;
/** Paths are in these parts of a pixel, since whole numbers are short. */
export const STEPS_PER_PIXEL = 4;

export type Paths = [className: string, outline: string][];

export async function basePaths(viewport: Viewport, { tileAt, density }: Contents): Promise<Paths> {
  const outlines = new Map(Object.keys(STYLES).map((name): [string, string[]] => [name, []]));
  for (const { id, corner, side } of viewport.tiles()) {
    for (const [name, layer] of Object.entries(new VectorTile(new PbfReader(await tileAt(id))).layers)) {
      const scale = side / layer.extent;
      for (let index = 0; index < layer.length; index++) {
        const feature = layer.feature(index);
        const style = Object.entries(STYLES).find(([, kinds]) =>
          kinds.test(`${name} ${feature.properties.kind}`),
        );
        if (!style) continue;
        for (const line of feature.loadGeometry()) {
          const pixels = line.map(({ x, y }) => ({ x: corner.x + x * scale, y: corner.y + y * scale }));
          outlines.get(style[0])!.push(outlineOf(pixels, feature.type === POLYGON));
        }
      }
    }
  }
  const paths = Array.from(outlines, ([name, parts]): Paths[number] => [name, parts.join('')]).filter(
    ([, outline]) => outline,
  );
  return paths.length > 0 ? paths : densityPaths(viewport, density);
}

/** Where people photograph stands in for a map. */
function densityPaths(viewport: Viewport, { origin, grids }: PhotoDensity): Paths {
  return grids
    .map(({ cellMeters, columns, rows }, level): Paths[number] => {
      const frame = new LocalFrame(origin!);
      const cells = columns.map((column, cell) => {
        const corners = [
          [0, 0],
          [1, 0],
          [1, 1],
          [0, 1],
        ].map(([east, north]) =>
          viewport.pixelOf(frame.pointAt((column + east) * cellMeters, (rows[cell] + north) * cellMeters)),
        );
        return outlineOf(corners, true);
      });
      return [`density level-${level}`, cells.join('')];
    })
    .filter(([, outline]) => outline)
    .reverse();
}

/** Empty for one that lies outside the figure. */
function outlineOf(pixels: Pixel[], isClosed: boolean): string {
  const isBeyond = (axis: keyof Pixel, size: number): boolean =>
    pixels.every((pixel) => pixel[axis] < 0) || pixels.every((pixel) => pixel[axis] > size);
  if (isBeyond('x', WIDTH) || isBeyond('y', HEIGHT)) return '';
  const points = pixels.map(({ x, y }) => [Math.round(x * STEPS_PER_PIXEL), Math.round(y * STEPS_PER_PIXEL)]);
  const steps = points.slice(1).map(([x, y], before) => `${x - points[before][0]} ${y - points[before][1]}`);
  return `M${points[0].join(' ')}l${steps.join(' ')}${isClosed ? 'z' : ''}`;
}
