// Draws and searches maps, and keeps the last few ready for it.
import { type Ground, type MapFeature, type MapPlace, Shape, type SiteMap } from '@forage/api';
import { isUnderground, pointCountOf, pointsOf, ringsOf } from '@forage/map';
import { TileCutter } from '@forage/map/tiles';
import { SizedCache } from '@forage/platform';
import { isWalkableWay } from '@forage/routing/build';
import polyline from '@mapbox/polyline';
import { loadMap, type MapOfGuide } from '../maps/stored-maps.ts';
import { type WorkerContext, workerOf } from '../worker-tasks.ts';
import { NameSearch } from './name-search.ts';

const MEMORY_MB = 256;
const BYTES = { feature: 500, point: 40 };
const POLYLINE_DECIMALS = 6;

export type Polylines = Pick<Ground, 'pathPolylines' | 'stepsPolylines'>;

interface LoadedMap {
  map: SiteMap;
  cutter?: TileCutter;
  names?: NameSearch;
  sizeBytes: number;
}

const maps = new SizedCache<LoadedMap>(MEMORY_MB);

const TASKS = {
  async tile(
    context: WorkerContext,
    guide: MapOfGuide,
    zoom: number,
    x: number,
    y: number,
  ): Promise<Uint8Array> {
    const loaded = await load(context, guide);
    return (loaded.cutter ??= new TileCutter(loaded.map)).cut(zoom, x, y);
  },

  async search(context: WorkerContext, guide: MapOfGuide, query: string): Promise<MapPlace[]> {
    const loaded = await load(context, guide);
    return (loaded.names ??= new NameSearch(loaded.map)).find(query);
  },

  async polylines(context: WorkerContext, guide: MapOfGuide): Promise<Polylines> {
    const { map } = await load(context, guide);
    const ways = map.features.filter(isWalkableWay);
    return {
      pathPolylines: ways
        .filter(({ tags }) => tags.highway !== 'steps' && !isUnderground(tags))
        .flatMap(polylinesOf),
      stepsPolylines: ways.filter(({ tags }) => tags.highway === 'steps').flatMap(polylinesOf),
    };
  },
};

export type DrawingTasks = typeof TASKS;
export default workerOf(TASKS);

function load({ files }: WorkerContext, guide: MapOfGuide): Promise<LoadedMap> {
  return maps.get(guide.map!.mapId, async () => {
    const map = (await loadMap(files, guide))!;
    const sizes = map.features.map((feature) => BYTES.feature + BYTES.point * pointCountOf(feature));
    return { map, sizeBytes: sizes.reduce((sum, size) => sum + size, 1) };
  });
}

function polylinesOf(feature: MapFeature): string[] {
  const lines =
    feature.shape === Shape.AREA ? ringsOf(feature).map((ring) => [...ring, ring[0]]) : [pointsOf(feature)];
  return lines.map((points) =>
    polyline.encode(
      points.map(({ latitude, longitude }) => [latitude, longitude]),
      POLYLINE_DECIMALS,
    ),
  );
}
