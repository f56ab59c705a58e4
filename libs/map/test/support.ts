import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { PbfWriter } from 'pbf';
import { afterAll } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'forage-map-'));
afterAll(() => rmSync(folder, { recursive: true }));
let fileCount = 0;

/** Without an extension, since a reader must go by the content. */
export function fileOf(content) {
  const path = join(folder, `file-${++fileCount}`);
  const isBytes = typeof content === 'string' || content instanceof Uint8Array;
  writeFileSync(path, isBytes ? content : JSON.stringify(content));
  return path;
}

/** A place on a grid of thousandths of a degree, about 111 m north by 80 m east. */
export const at = (east, north) => ({ latitude: (43_720 + north) / 1000, longitude: (10_390 + east) / 1000 });
export const boxBetween = (from, to) => ({
  west: from.longitude,
  south: from.latitude,
  east: to.longitude,
  north: to.latitude,
});
export const position = (east, north) => [at(east, north).longitude, at(east, north).latitude];
export const square = (west, south, side) => [
  [west, south],
  [west + side, south],
  [west + side, south + side],
  [west, south + side],
  [west, south],
];

/** Builds elements as Overpass gives them. Ways share the nodes at which they meet. */
export class Osm {
  nodes = [];
  ways = [];
  relations = [];
  #byPlace = new Map();

  node([east, north], tags?) {
    const { latitude: lat, longitude: lon } = at(east, north);
    const key = `${lat},${lon}`;
    if (!this.#byPlace.has(key)) {
      // Real ids are beyond 32 bits.
      this.nodes.push({ type: 'node', id: 5e9 + this.nodes.length, lat, lon });
      this.#byPlace.set(key, this.nodes.at(-1));
    }
    return Object.assign(this.#byPlace.get(key), tags && { tags }).id;
  }

  way(places, tags = {}) {
    return this.ways.push({
      type: 'way',
      id: this.ways.length + 1,
      nodes: places.map((place) => this.node(place)),
      tags,
    });
  }

  area(outer, inner, tags) {
    const members = (ids, role) => ids.map((ref) => ({ type: 'way', ref, role }));
    const relation = {
      members: [...members(outer, 'outer'), ...members(inner, 'inner')],
      tags: { type: 'multipolygon', ...tags },
    };
    this.relations.push({ type: 'relation', id: this.relations.length + 1, ...relation });
  }

  get elements() {
    return [...this.nodes, ...this.ways, ...this.relations];
  }

  /** As `out geom` gives them. */
  get located() {
    const geometryOf = (way) =>
      way.nodes.map((id) => this.nodes[id - 5e9]).map(({ lat, lon }) => ({ lat, lon }));
    return [
      ...this.nodes.filter(({ tags }) => tags),
      ...this.ways.map((way) => ({ ...way, geometry: geometryOf(way) })),
      ...this.relations.map((relation) => ({
        ...relation,
        members: relation.members.map((member) => ({
          ...member,
          geometry: geometryOf(this.ways[member.ref - 1]),
        })),
      })),
    ];
  }
}

export function xmlOf(elements) {
  const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const place = (point) => (point?.lat === undefined ? '' : ` lat="${point.lat}" lon="${point.lon}"`);
  const lines = elements.map((element) => {
    const { type, id, nodes = [], members = [], tags = {}, geometry } = element;
    const children = [
      ...nodes.map((ref, index) => `<nd ref="${ref}"${place(geometry?.[index])}/>`),
      ...members.map(
        (member) =>
          `<member type="way" ref="${member.ref}" role="${member.role}">${(member.geometry ?? []).map((point) => `<nd${place(point)}/>`).join('')}</member>`,
      ),
      ...Object.entries(tags).map(([key, value]) => `<tag k="${key}" v="${escaped(value)}"/>`),
    ];
    return `<${type} id="${id}"${place(element)}>${children.join('')}</${type}>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<osm version="0.6">\n${lines.join('\n')}\n</osm>\n`;
}

function message(write) {
  const writer = new PbfWriter();
  write(writer);
  return writer.finish();
}

/** Written from the format's description, with a granularity and offsets that osmium would not choose. */
export function pbfOf(
  { nodes, ways, relations },
  { blockSize = 5, isDense = true, features = ['OsmSchema-V0.6'] } = {},
) {
  const deltas = (values) => values.map((value, index) => value - (values[index - 1] ?? 0));
  const units = (degrees) => Math.round((degrees * 1e9 - 1e9) / 50);
  const blob = (type, data) => {
    const body = message((out) => out.writeBytesField(3, deflateSync(data)));
    const header = message((out) => (out.writeStringField(1, type), out.writeVarintField(3, body.length)));
    return Buffer.concat([Buffer.of(0, 0, 0, header.length), header, body]);
  };
  const block = (elements) => {
    const strings = new Map([['', 0]]);
    const string = (text) => strings.get(text) ?? strings.set(text, strings.size).size - 1;
    const single = ({ type, id, tags = {}, lat, lon, nodes: refs, members }) =>
      message((out) => {
        if (type === 'node') out.writeSVarintField(1, id);
        else out.writeVarintField(1, id);
        out.writePackedVarint(2, Object.keys(tags).map(string));
        out.writePackedVarint(3, Object.values(tags).map(string));
        if (type === 'node')
          [lat, lon].forEach((degrees, axis) => out.writeSVarintField(8 + axis, units(degrees)));
        if (type === 'way') out.writePackedSVarint(8, deltas(refs));
        if (type !== 'relation') return;
        out.writePackedVarint(
          8,
          members.map(({ role }) => string(role)),
        );
        out.writePackedSVarint(9, deltas(members.map(({ ref }) => ref)));
        out.writePackedVarint(
          10,
          members.map(() => 1),
        );
      });
    const dense = (out) => {
      out.writePackedSVarint(1, deltas(elements.map(({ id }) => id)));
      out.writePackedSVarint(8, deltas(elements.map(({ lat }) => units(lat))));
      out.writePackedSVarint(9, deltas(elements.map(({ lon }) => units(lon))));
      out.writePackedVarint(
        10,
        elements.flatMap(({ tags = {} }) => [...Object.entries(tags).flat().map(string), 0]),
      );
    };
    const group = message((out) => {
      if (isDense && elements[0].type === 'node') return out.writeBytesField(2, message(dense));
      for (const element of elements)
        out.writeBytesField({ node: 1, way: 3, relation: 4 }[element.type], single(element));
    });
    return message((out) => {
      out.writeBytesField(
        1,
        message((table) => strings.forEach((_, text) => table.writeStringField(1, text))),
      );
      out.writeBytesField(2, group);
      out.writeVarintField(17, 50);
      out.writeVarintField(19, 1e9);
      out.writeVarintField(20, 1e9);
    });
  };
  const blobs = [
    blob(
      'OSMHeader',
      message((out) => features.forEach((name) => out.writeStringField(4, name))),
    ),
  ];
  for (const elements of [nodes, ways, relations])
    for (let first = 0; first < elements.length; first += blockSize)
      blobs.push(blob('OSMData', block(elements.slice(first, first + blockSize))));
  return Buffer.concat(blobs);
}
