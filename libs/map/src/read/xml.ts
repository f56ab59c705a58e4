// .osm files, as the OpenStreetMap API, JOSM, osmium and Overpass write them.
import { SaxesParser } from 'saxes';
import type { Tags } from '../kinds.ts';
import { addTag } from '../tags.ts';
import { type Block, BlockBuilder, type Member } from './elements.ts';
import { checkRemark, damaged, notAMap } from './errors.ts';
import { placeAt } from './place.ts';

type Attributes = Record<string, string | undefined>;

interface Element {
  attributes: Attributes;
  tags: Tags;
  type: string;
  nodeIds: number[];
  coordinates: number[];
  center?: number[];
  members: Member[];
}

export async function* xmlBlocks(text: AsyncIterable<string>, file: string): AsyncGenerator<Block> {
  const parser = new SaxesParser();
  let block = new BlockBuilder();
  let element: Element | undefined;
  /** Where the next `nd` belongs: to a way, or with `out geom` to a relation's member. */
  let member: Member | undefined;
  let depth = 0;
  const placeOf = ({ lat, lon }: Attributes): number[] => placeAt(lat, lon);

  parser.on('error', ({ message }) => {
    throw damaged(file, `line ${message.replace(/:\d+:/, ':')}`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth === 1 && name !== 'osm') throw notAMap(file);
    if (name === 'remark') parser.on('text', (remark) => checkRemark(file, remark));
    if (depth === 2) element = { attributes, tags: {}, type: '', nodeIds: [], coordinates: [], members: [] };
    if (depth <= 2 || !element) return;
    const { k = '', v = '', ref, role = '', type } = attributes as Attributes;
    if (name === 'tag' && k === 'type') element.type = v;
    else if (name === 'tag') addTag(element.tags, k, v);
    else if (name === 'center') element.center = placeOf(attributes);
    else if (name === 'member') {
      member = { wayId: Number(ref), role };
      if (type === 'way') element.members.push(member);
    } else if (name === 'nd' && depth > 3 && member) (member.coordinates ??= []).push(...placeOf(attributes));
    else if (name === 'nd') {
      element.nodeIds.push(Number(ref));
      element.coordinates.push(...placeOf(attributes));
    }
  });
  parser.on('closetag', ({ name }) => {
    if (name === 'remark') parser.off('text');
    if (depth-- !== 2 || !element) return;
    const { attributes, tags, type, nodeIds, coordinates, center, members } = element;
    const id = Number(attributes.id);
    // JOSM keeps what its user has deleted until that is uploaded.
    if (attributes.action === 'delete' || attributes.visible === 'false') return;
    if (name === 'node') block.addNode(id, placeOf(attributes), tags);
    if (name === 'relation') block.relations.push({ id, type, members, center, tags: () => tags });
    if (name !== 'way') return;
    const isLocated = coordinates.some((value) => !Number.isNaN(value));
    block.ways.push({ id, nodeIds, coordinates: isLocated ? coordinates : center, tags: () => tags });
  });

  for await (const chunk of text) {
    parser.write(chunk);
    yield block;
    block = new BlockBuilder();
  }
  parser.close();
}
