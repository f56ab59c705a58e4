import { writeArrayBuffer } from 'geotiff';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { elevationAt } from '../src/index.ts';
import { readElevation } from '../src/read/index.ts';
import { at, boxBetween, fileOf } from './support.ts';

const SITE = boxBetween(at(0, 0), at(4, 4));
const SIDE = 300;
const DEGREES = {
  GTModelTypeGeoKey: 2,
  GeographicTypeGeoKey: 4326,
  ModelPixelScale: [0.001, 0.001, 0],
  ModelTiepoint: [0, 0, 0, 10.3, 43.9, 0],
};

/** It rises by 1 a column and by 2 a row. */
function tiffOf(metadata, valueAt = (column, row) => column + 2 * row) {
  const values = Float32Array.from({ length: SIDE * SIDE }, (_, cell) =>
    valueAt(cell % SIDE, Math.floor(cell / SIDE)),
  );
  return new Uint8Array(writeArrayBuffer(values, { width: SIDE, height: SIDE, ...metadata }));
}
const read = (content, bounds = SITE) => readElevation(fileOf(content), bounds);

test('heights are cut to the site, and interpolated between the centers of pixels', async () => {
  const elevation = await read(tiffOf(DEGREES));
  // 91.25 pixels east of the corner and 178 south of it.
  expect(elevationAt(elevation, at(1.25, 2))).toBeCloseTo(90.75 + 2 * 177.5, 3);
  expect(elevation.heightsMeters.length).toBeLessThan(3000);
  expect(elevationAt(elevation, at(60, 2))).toBeUndefined();
});

test('it honors pixels that are points, feet and gaps', async () => {
  const height = async (...tiff) => elevationAt(await read(tiffOf(...tiff)), at(1.25, 2));
  expect(await height({ ...DEGREES, GTRasterTypeGeoKey: 2 })).toBeCloseTo(91.25 + 2 * 178, 3);
  expect(await height({ ...DEGREES, VerticalUnitsGeoKey: 9002 }, () => 100)).toBeCloseTo(30.48);
  expect(await height({ ...DEGREES, GDAL_NODATA: '0' }, (column) => (column === 90 ? 0 : 7))).toBeCloseTo(7);
  expect(await height(DEGREES, (column) => (column < 95 ? -32_768 : 7))).toBeUndefined();
});

test('a file that cannot serve is refused with its cause', async () => {
  const picture = await sharp({ create: { width: 4, height: 4, channels: 3, background: 'teal' } })
    .tiff()
    .toBuffer();
  await expect(read(picture)).rejects.toThrow('is a picture in color');
  await expect(read('ncols 4\nnrows 4\n')).rejects.toThrow('is not a GeoTIFF');
  await expect(read(tiffOf(DEGREES).subarray(0, 9000))).rejects.toThrow('damaged or cut short');
  await expect(read(tiffOf(DEGREES), boxBetween(at(900, 0), at(904, 4)))).rejects.toThrow(
    'no heights at this site',
  );
});

test('a projected file is resampled to degrees', async () => {
  const utm = {
    GTModelTypeGeoKey: 1,
    ProjectedCSTypeGeoKey: 32_632,
    ModelPixelScale: [10, 10, 0],
    ModelTiepoint: [0, 0, 0, 611_000, 4_843_500, 0],
  };
  // PROJ puts this point at 612,491.6 m east and 4,842,050.1 m north.
  const point = { latitude: 43.72295, longitude: 10.3966 };
  const height = elevationAt(await read(tiffOf(utm)), point);
  expect(Math.abs(height - (148.66 + 2 * 144.49))).toBeLessThan(1.5);
  await expect(read(tiffOf({ ...utm, ProjectedCSTypeGeoKey: 32_767 }))).rejects.toThrow('gdalwarp');
});
