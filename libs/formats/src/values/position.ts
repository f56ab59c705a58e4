// Both coordinates in one cell.
export type Position = [latitude: string, longitude: string, crs?: string];

const MAX_LENGTH = 256;
/** With PostGIS's or GeoSPARQL's prefix, any dimensions, and as the only member of a collection. */
const WKT_POINT =
  /^(?:SRID=(\d+);|<(\S+)>)?\s*(?:GEOMETRYCOLLECTION\s*Z?M?\s*\(\s*)?(?:MULTI)?POINT\s*Z?M?\s*(?:EMPTY|[(\s]+([^\s(),]+)[\s,]+([^\s(),]+)(?:\s+[^\s(),]+){0,2})[\s)]*$/i;
/** GeoJSON's point as text, and R's. */
const LISTED_POINT = /^(?:\{.*"coordinates"\s*:\s*\[|c\()\s*([-\d.e]+)\s*,\s*([-\d.e]+)/s;
const HEX_WKB = /^(?:\\x|0x)?(0[01][\da-f]{40,80})$/i;
const WKB_HAS_SRID = 0x2000_0000;

/** Reads `LAT, LON` and a `geo:` address, and a point in WKT, WKB or GeoJSON, which puts the longitude first. */
export function splitPosition(text: string): Position {
  if (text.length > MAX_LENGTH) return ['', ''];
  const point = geometryPosition(text);
  if (point) return point;
  const pair = text.replace(/^[([]|[)\]]$/g, '').replace(/^geo:([^,]+,[^,;]+).*/i, '$1');
  const parts = [';', ', ', ',', ' '].map((mark) => pair.split(mark)).find(({ length }) => length === 2);
  return parts ? [parts[0].trim(), parts[1].trim()] : [text, text && '?'];
}

export function geometryPosition(text: string): Position | undefined {
  const wkt = WKT_POINT.exec(text);
  if (wkt) {
    const [, srid, address, x = '', y = ''] = wkt;
    // GeoSPARQL follows the system's own order of axes.
    if (address?.endsWith('/4326')) return [x, y];
    return srid || address ? [y, x, srid ?? address] : [y, x];
  }
  const [, x, y] = LISTED_POINT.exec(text) ?? [];
  const hex = HEX_WKB.exec(text)?.[1];
  return x ? [y, x] : hex ? wkbPosition(Uint8Array.from(Buffer.from(hex, 'hex'))) : undefined;
}

function wkbPosition({ buffer }: Uint8Array): Position | undefined {
  const view = new DataView(buffer);
  const isLittleEndian = view.getUint8(0) === 1;
  const type = view.getUint32(1, isLittleEndian);
  const start = type & WKB_HAS_SRID ? 9 : 5;
  if ((type & 0xffff) % 1000 !== 1 || view.byteLength < start + 16) return undefined;
  const [x, y] = [start, start + 8].map((at) => String(view.getFloat64(at, isLittleEndian)));
  return type & WKB_HAS_SRID ? [y, x, String(view.getUint32(5, isLittleEndian))] : [y, x];
}
