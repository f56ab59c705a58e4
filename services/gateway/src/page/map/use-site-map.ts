import type { Box } from '@forage/geo';
import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SETTINGS } from '../api/settings.ts';
import type { SiteMap } from './site-map.ts';

// Both start as the page loads, beside its first calls. The panels do not wait for MapLibre.
const parts = Promise.all([import('./site-map.ts'), SETTINGS]);

interface MapState {
  map?: SiteMap;
  /** The base map's credit. */
  attribution?: string;
  hasFailed?: boolean;
}

export function useSiteMap(container: RefObject<HTMLElement | null>, bounds: Box): MapState {
  const [state, setState] = useState<MapState>({});
  useEffect(() => {
    const element = container.current!;
    const created = parts
      .then(async ([loaded, { mapTilesUrl, mapAttribution }]): Promise<MapState> => ({
        map: await loaded.SiteMap.create(element, bounds, mapTilesUrl),
        attribution: mapTilesUrl && mapAttribution,
      }))
      .catch((): MapState => ({ hasFailed: true }));
    void created.then(setState);
    return () => void created.then(({ map }) => map?.remove());
  }, []);
  return state;
}
