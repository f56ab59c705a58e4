// Small maps laid out in meters east and north of a point in Pisa.
import { Elevation, type MapFeature, Shape, SiteMap } from '@forage/api';
import { lineMeters, LocalFrame, type Point } from '@forage/geo';
import { featureOf } from '@forage/map';
import { buildNetwork } from '../src/build/index.ts';
import { type Mobility, Router } from '../src/index.ts';

type Tags = Record<string, string>;

const frame = new LocalFrame({ latitude: 43.72, longitude: 10.39 });
export const at = (east: number, north = 0) => frame.pointAt(east, north);
export const metersOf = ({ latitude, longitude }: Point) => [
  frame.eastMeters(longitude),
  frame.northMeters(latitude),
];
const [southWest, northEast] = [at(-1000, -1000), at(1000, 1000)];
const BOUNDS = {
  west: southWest.longitude,
  south: southWest.latitude,
  east: northEast.longitude,
  north: northEast.latitude,
};

/** Such as "0,0 300,0". */
const pointsIn = (text: string) =>
  text.split(' ').map((pair) => at(...(pair.split(',').map(Number) as [number, number])));
export const line = (text: string, tags: Tags = { highway: 'footway' }) =>
  featureOf(Shape.LINE, [pointsIn(text)], tags);
export const point = (text: string, tags: Tags) => featureOf(Shape.POINT, [pointsIn(text)], tags);
export const area = (rings: string[], tags: Tags) => featureOf(Shape.AREA, rings.map(pointsIn), tags);

/** A cell every 10 m. */
export function elevationOf(heightAt: (east: number, north: number) => number) {
  return Elevation.create({
    west: BOUNDS.west,
    north: BOUNDS.north,
    columnDegrees: (BOUNDS.east - BOUNDS.west) / 200,
    rowDegrees: (BOUNDS.north - BOUNDS.south) / 200,
    columnCount: 201,
    heightsMeters: Array.from({ length: 201 ** 2 }, (_, cell) =>
      heightAt(10 * (cell % 201) - 1000, 1000 - 10 * Math.floor(cell / 201)),
    ),
  });
}

export function routerOn(features: MapFeature[], mobility: Mobility = 'foot', elevation?: Elevation) {
  const router = new Router(buildNetwork(SiteMap.create({ features }), BOUNDS, elevation)!, mobility);
  const leg = (text: string) => {
    const [from, to] = pointsIn(text).map((location) => router.locate(location, 100));
    const [levelMeters] = router.metersBetween([from], [to]);
    const path = levelMeters < Infinity ? router.path(from!, to!) : { points: [], streets: [] };
    return { levelMeters: Math.round(levelMeters), meters: Math.round(lineMeters(path.points)), ...path };
  };
  return { router, leg };
}
