// The height of a site's ground, from a GeoTIFF of any size. Only the rows over the site are read.
import { type FileHandle, open } from 'node:fs/promises';
import { type Elevation, ForageError } from '@forage/api';
import { projectionOf } from '@forage/formats/crs';
import { fileError } from '@forage/formats/json';
import { type Box, boxCenter, type Point, wrapLongitude } from '@forage/geo';
import type { GeoTIFF, GeoTIFFImage } from 'geotiff';
import { MAX_ELEVATION_CELLS } from '../limits.ts';
import { damaged } from './errors.ts';
import { widened } from './window.ts';

/** A hill this far away can still hide a low sun. */
const MARGIN_METERS = 2000;
const STRIP_ROWS = 256;
/** The library asks for a little more than it needs. */
const READ_AHEAD_BYTES = 2 ** 16;
/** From the shore of the Dead Sea to above Everest. Anything else marks a gap. */
const [LOWEST_METERS, HIGHEST_METERS] = [-500, 9000];
/** By EPSG's code for the unit. */
const METERS_PER_UNIT: Record<number, number | undefined> = { 9002: 0.3048, 9003: 1200 / 3937 };
/** Values of GeoTIFF's keys. */
const [MODEL_OF_DEGREES, PIXEL_IS_POINT, USER_DEFINED] = [2, 2, 32_767];

/** Where a point lies among the file's pixels, whose centers are at whole numbers. */
type Locate = (point: Point) => [column: number, row: number];
type Source = Parameters<typeof GeoTIFF.fromSource>[0];
type Grid = Omit<Elevation, 'heightsMeters'> & { rowCount: number };

export async function readElevation(file: string, bounds: Box): Promise<Elevation> {
  const handle = await open(file);
  try {
    const tiff = await tiffOf(handle).catch(() => {
      throw fileError(file, 'UNKNOWN_FORMAT', 'is not a GeoTIFF; convert it with "gdal_translate"');
    });
    const image = await tiff.getImage();
    if (image.getSamplesPerPixel() > 2)
      throw fileError(
        file,
        'UNKNOWN_FORMAT',
        'is a picture in color; give a GeoTIFF with one band of heights',
      );
    const locate = await locatorOf(image, file);
    const { rowCount, ...grid } = gridOver(widened(bounds, MARGIN_METERS), locate);
    const heightsMeters = await sample(image, { rowCount, ...grid }, locate);
    if (heightsMeters.every(Number.isNaN))
      throw fileError(
        file,
        'ELEVATION_ELSEWHERE',
        'has no heights at this site; give the file that covers it',
      );
    return { ...grid, heightsMeters };
  } catch (error) {
    throw error instanceof ForageError ? error : damaged(file);
  } finally {
    await handle.close();
  }
}

/** The library's own file reader pads with zeros, which would make level ground of a file that is cut short. */
async function tiffOf(handle: FileHandle): Promise<GeoTIFF> {
  const library = await import('geotiff');
  const { size } = await handle.stat();
  const read = async ({ offset, length }: { offset: number; length: number }): Promise<ArrayBuffer> => {
    if (length > size + READ_AHEAD_BYTES) throw new RangeError('Longer than the file');
    const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
    await handle.read(bytes, 0, bytes.length, offset);
    return bytes.buffer;
  };
  const source: Pick<Source, 'fetch'> = { fetch: (slices) => Promise.all(slices.map(read)) };
  return library.GeoTIFF.fromSource(source as Source);
}

async function locatorOf(image: GeoTIFFImage, file: string): Promise<Locate> {
  const keys = image.getGeoKeys();
  const isInDegrees = keys?.GTModelTypeGeoKey === MODEL_OF_DEGREES;
  const code = Number(
    (isInDegrees ? keys.GeographicTypeGeoKey : keys?.ProjectedCSTypeGeoKey) ?? USER_DEFINED,
  );
  const [, skewAcross = 0, , , skewDown = 0] = image.fileDirectory.getValue('ModelTransformation') ?? [];
  if ((!isInDegrees && code === USER_DEFINED) || skewAcross !== 0 || skewDown !== 0) {
    const problem =
      'has no upright grid in a known coordinate system; convert it with "gdalwarp -t_srs EPSG:4326"';
    throw fileError(file, 'UNKNOWN_CRS', problem);
  }
  const projection = code === USER_DEFINED ? undefined : await projectionOf(`EPSG:${code}`, file);
  const [[left, top], [width, height]] = [image.getOrigin(), image.getResolution()];
  const shift = keys?.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5;
  const middle = left + (width * image.getWidth()) / 2;
  return (point) => {
    const { latitude: y, longitude } = projection?.fromWgs84(point) ?? point;
    // Some files count longitudes from 0 to 360.
    const x = isInDegrees ? middle + wrapLongitude(longitude - middle) : longitude;
    return [(x - left) / width - shift, (y - top) / height - shift];
  };
}

/** As fine as the file, or a whole number of times coarser. In a file of degrees, it lies on the pixels' centers. */
function gridOver(box: Box, locate: Locate): Grid {
  const center = boxCenter(box);
  const [column, row] = locate(center);
  const degreesPerPixel = (axis: keyof Point): number => {
    const moved = locate({ ...center, [axis]: center[axis] + 0.001 });
    return 0.001 / Math.hypot(moved[0] - column, moved[1] - row);
  };
  const [across, down] = [degreesPerPixel('longitude'), degreesPerPixel('latitude')];
  const reach = [wrapLongitude(center.longitude - box.west) / across, (box.north - center.latitude) / down];
  const stride = Math.ceil(Math.sqrt(((2 * reach[0] + 3) * (2 * reach[1] + 3)) / MAX_ELEVATION_CELLS));
  const [columns, rows] = reach.map((pixels) => Math.ceil(pixels / stride));
  return {
    west: wrapLongitude(center.longitude + (Math.round(column) - column - columns * stride) * across),
    north: center.latitude - (Math.round(row) - row - rows * stride) * down,
    columnDegrees: stride * across,
    rowDegrees: stride * down,
    columnCount: 2 * columns + 1,
    rowCount: 2 * rows + 1,
  };
}

/** Each cell takes the nearest pixel. */
async function sample(image: GeoTIFFImage, grid: Grid, locate: Locate): Promise<number[]> {
  const { west, north, columnDegrees, rowDegrees, columnCount, rowCount } = grid;
  const pixelColumns = new Int32Array(columnCount * rowCount);
  const pixelRows = new Int32Array(columnCount * rowCount);
  const cellsByStrip = new Map<number, number[]>();
  let [left, right] = [Infinity, -Infinity];
  for (let cell = 0; cell < pixelRows.length; cell++) {
    const [column, row] = locate({
      latitude: north - Math.floor(cell / columnCount) * rowDegrees,
      longitude: wrapLongitude(west + (cell % columnCount) * columnDegrees),
    }).map(Math.round);
    if (!(column >= 0 && column < image.getWidth() && row >= 0 && row < image.getHeight())) continue;
    [pixelColumns[cell], pixelRows[cell]] = [column, row];
    [left, right] = [Math.min(left, column), Math.max(right, column + 1)];
    const top = row - (row % STRIP_ROWS);
    if (!cellsByStrip.has(top)) cellsByStrip.set(top, []);
    cellsByStrip.get(top)!.push(cell);
  }

  const metersOf = await scaleOf(image);
  const heights = Array.from(pixelRows, () => NaN);
  for (const [top, cells] of cellsByStrip) {
    const window = [left, top, right, Math.min(top + STRIP_ROWS, image.getHeight())];
    const pixels = await image.readRasters({ window, samples: [0], interleave: true });
    for (const cell of cells)
      heights[cell] = metersOf(pixels[(pixelRows[cell] - top) * (right - left) + pixelColumns[cell] - left]);
  }
  return heights;
}

async function scaleOf(image: GeoTIFFImage): Promise<(value: number) => number> {
  const { SCALE = 1, OFFSET = 0, UNITTYPE } = (await image.getGDALMetadata(0)) ?? {};
  const unit = /^(ft|foot|feet)$/i.test(String(UNITTYPE))
    ? 9002
    : (image.getGeoKeys()?.VerticalUnitsGeoKey as number);
  const gap = image.getGDALNoData();
  return (value) => {
    const meters = (value * Number(SCALE) + Number(OFFSET)) * (METERS_PER_UNIT[unit] ?? 1);
    return value !== gap && meters > LOWEST_METERS && meters < HIGHEST_METERS ? meters : NaN;
  };
}
