// A simulated site's map: the garden's buildings, water and green, under a grid of paths.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode, type MapFeature, Shape, SiteMap, type Way } from '@forage/api';
import { boxSize } from '@forage/geo';
import { pointsOf } from '@forage/map';
import { type SimulatedSite, simulateMap } from '@forage/simulator';
import { writeArrayBuffer } from 'geotiff';
import { featureOfWay } from '../../services/places/src/maps/stored-maps.ts';
import { gridOfWays } from '../support/ground.ts';

const TERRAIN = { side: 400, cellDegrees: 0.0003 };

export interface MapInputs {
  ways: Way[];
  encodedMap: Buffer;
  mapNames: string[];
  mapPaths: Record<'map' | 'ways' | 'landmarks' | 'elevation', string>;
}

export function writeMapInputs(folder: string, site: SimulatedSite, blockMeters: number): MapInputs {
  const ways = gridOfWays(site.bounds, Math.round(boxSize(site.bounds).widthMeters / blockMeters));
  const paths = ways.map(featureOfWay);
  const features = [...simulateMap(site).features.filter(({ shape }) => shape === Shape.AREA), ...paths];
  const write = (name: string, content: string | Uint8Array): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const landmarks = site.spots
    .filter((_, index) => index % 5 === 0)
    .map(({ location }, index) => `Landmark ${index},${location.latitude},${location.longitude}`);
  return {
    ways,
    encodedMap: encode(SiteMap, { features }),
    mapNames: features.flatMap(({ tags }) => tags.name ?? []),
    mapPaths: {
      map: write('map.geojson', geoJsonOf(features)),
      ways: write('ways.geojson', geoJsonOf(paths.slice(1))),
      landmarks: write('landmarks.csv', ['name,latitude,longitude', ...landmarks].join('\n')),
      elevation: write('elevation.tif', hillsAround(site)),
    },
  };
}

function geoJsonOf(all: MapFeature[]): string {
  const features = all.map((feature) => {
    const line = pointsOf(feature).map(({ longitude, latitude }) => [longitude, latitude]);
    const geometry =
      feature.shape === Shape.AREA
        ? { type: 'Polygon', coordinates: [[...line, line[0]]] }
        : { type: 'LineString', coordinates: line };
    return { type: 'Feature', properties: feature.tags, geometry };
  });
  return JSON.stringify({ type: 'FeatureCollection', features });
}

/** As a GeoTIFF. They are gentle enough for a wheelchair. */
function hillsAround({ center }: SimulatedSite): Uint8Array {
  const { side, cellDegrees } = TERRAIN;
  const heights = Float32Array.from(
    { length: side * side },
    (_, cell) => 50 + 10 * Math.sin((cell % side) / 20) * Math.sin(cell / side / 20),
  );
  const half = (side * cellDegrees) / 2;
  return new Uint8Array(
    writeArrayBuffer(heights, {
      width: side,
      height: side,
      GTModelTypeGeoKey: 2,
      GeographicTypeGeoKey: 4326,
      ModelPixelScale: [cellDegrees, cellDegrees, 0],
      ModelTiepoint: [0, 0, 0, center.longitude - half, center.latitude + half, 0],
    }),
  );
}
