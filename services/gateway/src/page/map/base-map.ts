// A site's own map, as one source and its layers.
import { FULL_TILE_ZOOM } from '@forage/geo';
import type { Geometry, Position } from 'geojson';
import { addProtocol, type Map as MapLibre } from 'maplibre-gl';
import { forage } from '../api/client.ts';
import { BASE_LAYERS } from './base-layers.ts';
import type { Building } from './shadows.ts';

const SOURCE = 'base';

// Tiles come through the API. So they stay on the device, and no access log shows where the visitor is looking.
addProtocol('forage', async ({ url }, { signal }) => {
  const [siteId, ...numbers] = url.split('/').slice(2);
  const [zoom, x, y] = numbers.map(Number);
  const { data } = await forage.maps.getTile({ siteId, zoom, x, y }, { signal });
  return { data: new Uint8Array(data).buffer };
});

export class BaseMap {
  #hasGaps = false;

  constructor(private readonly map: MapLibre) {
    map.on('error', (event) => {
      if ('tile' in event) this.#hasGaps = true;
      else console.error(event.error);
    });
  }

  /** Draws it under everything else, but its names over the markers. Returns the function that takes it away. */
  show(siteId: string): () => void {
    const { map } = this;
    map.addSource(SOURCE, {
      type: 'vector',
      tiles: [`forage://${siteId}/{z}/{x}/{y}`],
      maxzoom: FULL_TILE_ZOOM,
    });
    for (const layer of BASE_LAYERS) map.addLayer(layer, layer.type === 'symbol' ? 'leg-halos' : 'sights');
    map.moveLayer('shadows', 'buildings');
    return () => {
      // The page may have removed the whole map already.
      if (!map.getStyle()) return;
      for (const { id } of BASE_LAYERS) map.removeLayer(id);
      map.removeSource(SOURCE);
    };
  }

  /** Asks again, if any tile has failed. */
  retry(): void {
    if (this.#hasGaps && this.map.getSource(SOURCE)) this.map.refreshTiles(SOURCE);
    this.#hasGaps = false;
  }

  /** Tells of the buildings in and around the view, now and whenever they change. Returns the function that stops. */
  watchBuildings(listener: (buildings: Building[]) => void): () => void {
    const { map } = this;
    const report = (): void => {
      if (map.isMoving() || !map.getSource(SOURCE) || !map.isSourceLoaded(SOURCE)) return;
      listener(
        map
          .querySourceFeatures(SOURCE, { sourceLayer: 'buildings' })
          .flatMap(({ geometry, properties }) =>
            polygonsOf(geometry).map((rings) => ({ rings, heightMeters: properties.height as number })),
          ),
      );
    };
    const subscriptions = [
      map.on('moveend', report),
      map.on('sourcedata', ({ sourceId }) => sourceId === SOURCE && report()),
    ];
    report();
    return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
  }
}

function polygonsOf(geometry: Geometry): Position[][][] {
  if (geometry.type === 'Polygon') return [geometry.coordinates];
  return geometry.type === 'MultiPolygon' ? geometry.coordinates : [];
}
