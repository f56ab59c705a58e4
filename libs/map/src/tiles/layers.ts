// What a tile shows of each feature. The message `Tile` lists the layers for those who draw them.
import { type MapFeature, Shape } from '@forage/api';
import { isBuilding, isGreen, isUnderground, isWater, type Tags } from '../kinds.ts';

export interface Drawing {
  layer: 'water' | 'ground' | 'buildings' | 'ways' | 'names';
  kind: string;
  minZoom: number;
}

/** By `highway`. A way of any other value is not drawn. */
const WAYS: [kind: string, minZoom: number, values: RegExp][] = [
  ['main', 0, /^(motorway|trunk|primary|secondary)(_link)?$/],
  ['street', 11, /^(tertiary(_link)?|residential|unclassified|living_street|road|busway)$/],
  ['pedestrian', 12, /^pedestrian$/],
  ['lane', 13, /^(service|track)$/],
  ['path', 12, /^(footway|path|cycleway|bridleway|crossing)$/],
  ['steps', 13, /^steps$/],
];

export function drawingOf(feature: MapFeature): Drawing | undefined {
  const { shape, tags } = feature;
  if (shape === Shape.POINT || isUnderground(tags) || (tags.indoor ?? 'no') !== 'no') return undefined;
  if (shape === Shape.LINE) return lineDrawing(tags);
  if (isBuilding(feature))
    return { layer: 'buildings', kind: isNotable(tags) ? 'notable' : 'plain', minZoom: 12 };
  if (isWater(feature)) return { layer: 'water', kind: 'area', minZoom: 0 };
  const kind = groundKind(feature);
  return kind ? { layer: 'ground', kind, minZoom: 0 } : undefined;
}

/** The name of a place. A street's name goes with its line instead. */
export function nameDrawingOf(feature: MapFeature): Drawing | undefined {
  const { shape, tags } = feature;
  if (!tags.name || shape === Shape.LINE || isUnderground(tags)) return undefined;
  const name = (kind: string, minZoom: number): Drawing => ({ layer: 'names', kind, minZoom });
  if (/^(city|town|village|suburb|quarter|neighbourhood)$/.test(tags.place)) return name('district', 10);
  if (isWater(feature)) return name('water', 10);
  if (isGreen(feature)) return name('green', 12);
  if (isNotable(tags) || /^(station|peak)$/.test(tags.railway ?? tags.natural))
    return name('notable', shape === Shape.AREA ? 14 : 16);
  if (tags.place === 'square' || (shape === Shape.AREA && tags.highway)) return name('square', 15);
  return isBuilding(feature) || tags.amenity || tags.tourism || tags.historic ? name('other', 17) : undefined;
}

function lineDrawing(tags: Tags): Drawing | undefined {
  if (/^(river|canal|stream)$/.test(tags.waterway))
    return { layer: 'water', kind: 'line', minZoom: tags.waterway === 'stream' ? 13 : 0 };
  if (/^(rail|light_rail|narrow_gauge|funicular)$/.test(tags.railway))
    return { layer: 'ways', kind: 'rail', minZoom: tags.service ? 14 : 0 };
  // Drawn from afar, these would double every street.
  if (tags.footway === 'sidewalk' || tags.footway === 'crossing')
    return { layer: 'ways', kind: 'sidewalk', minZoom: 16 };
  const [kind, minZoom] = WAYS.find(([, , values]) => values.test(tags.highway)) ?? [];
  if (kind) return { layer: 'ways', kind, minZoom: minZoom! };
  if (tags.man_made === 'pier') return { layer: 'ways', kind: 'path', minZoom: 13 };
  return /^(wall|city_wall)$/.test(tags.barrier) ? { layer: 'ways', kind: 'wall', minZoom: 15 } : undefined;
}

function groundKind(feature: MapFeature): string | undefined {
  const { tags } = feature;
  if (/^(pier|bridge|breakwater)$/.test(tags.man_made)) return 'deck';
  if (tags.natural === 'wood' || tags.landuse === 'forest') return 'wood';
  if (tags.landuse === 'flowerbed') return 'flowers';
  if (isGreen(feature)) return 'green';
  if (/^(beach|sand)$/.test(tags.natural)) return 'sand';
  return tags.place === 'square' || /^(pedestrian|footway)$/.test(tags.highway) ? 'square' : undefined;
}

function isNotable({ tourism, historic, amenity, building, heritage, wikipedia }: Tags): boolean {
  return (
    /^(attraction|museum|gallery|viewpoint|zoo|aquarium)$/.test(tourism) ||
    /^(place_of_worship|theatre|townhall)$/.test(amenity) ||
    /^(cathedral|church|mosque|temple|synagogue|castle|palace)$/.test(building) ||
    /^(castle|monument|palace|city_gate|fort|ruins|archaeological_site|tower)$/.test(historic) ||
    (building !== undefined && (heritage ?? wikipedia) !== undefined)
  );
}
