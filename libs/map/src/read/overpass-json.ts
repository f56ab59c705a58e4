// An element as Overpass and the OpenStreetMap API give it: https://dev.overpass-api.de/output_formats.html
import { type JsonObject, objectOf, textOf } from '@forage/formats/json';
import type { Tags } from '../kinds.ts';
import { addTag } from '../tags.ts';
import type { BlockBuilder } from './elements.ts';
import { placeAt } from './place.ts';

export function addElement(block: BlockBuilder, element: JsonObject): void {
  const id = Number(element.id);
  const given = objectOf(element.tags);
  const tags = (): Tags => {
    const kept: Tags = {};
    for (const key in given) addTag(kept, key, textOf(given[key]));
    return kept;
  };
  if (element.type === 'node') return block.addNode(id, placeOf(element), given && tags());
  const center = element.center ? placeOf(element.center) : undefined;
  if (element.type === 'way') {
    const nodeIds = listOf(element.nodes).map(Number);
    block.ways.push({ id, nodeIds, coordinates: lineOf(element) ?? center, tags });
  } else if (element.type === 'relation') {
    const members = listOf(element.members)
      .map((member) => objectOf(member) ?? {})
      .filter(({ type }) => type === 'way')
      .map((way) => ({ wayId: Number(way.ref), role: textOf(way.role), coordinates: lineOf(way) }));
    block.relations.push({ id, type: textOf(given?.type), members, center, tags });
  }
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** With `out geom` and a box, the points beyond the box are null. */
function lineOf({ geometry }: JsonObject): number[] | undefined {
  return Array.isArray(geometry) ? geometry.flatMap(placeOf) : undefined;
}

function placeOf(value: unknown): number[] {
  const place = objectOf(value);
  return placeAt(place?.lat, place?.lon);
}
