import { seesEverything, type Viewer } from '@forage/api';
import type { BuildId, Catalog } from '@forage/catalog';
import { hiddenPlaces, spotOfEdit } from '@forage/guide';

/** The spots of a version that an operator has hidden, alone or with their sights, unless the viewer sees everything. */
export async function hiddenSpotIds(catalog: Catalog, build: BuildId, viewer: Viewer): Promise<Set<string>> {
  const places = seesEverything(viewer) ? [] : hiddenPlaces(await catalog.guides.get(build.siteId));
  if (places.length === 0) return new Set();
  const { spots } = await catalog.artifacts.load(build, 'spots', ['spots']);
  const placed = spots.map(({ spotId, location }) => ({ spotId, location: location! }));
  return new Set(places.flatMap((place) => spotOfEdit(place, placed)?.spotId ?? []));
}
