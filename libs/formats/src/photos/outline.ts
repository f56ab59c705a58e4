import { readFileSync, statSync } from 'node:fs';
import type { Ring } from '@forage/api';
import { fileError } from '../file-error.ts';
import { MAX_JSON_DEPTH, MAX_OUTLINE_BYTES } from '../limits.ts';
import { objectOf, parseRecord } from '../text/json-items.ts';

/** The rings of every polygon in a GeoJSON file. */
export function readOutline(file: string): Ring[] {
  if (statSync(file).size > MAX_OUTLINE_BYTES)
    throw fileError(
      file,
      'INVALID_OUTLINE',
      `is over ${MAX_OUTLINE_BYTES / 2 ** 20} MB; simplify the outline`,
    );
  const rings = ringsIn(parseRecord(new TextDecoder().decode(readFileSync(file))), 0).map((ring) => ({
    points: listOf(ring).map((position) => {
      const [longitude, latitude] = listOf(position).map((degrees) =>
        degrees === null ? NaN : Number(degrees),
      );
      return { latitude, longitude };
    }),
  }));
  const isValid = ({ points }: Ring): boolean =>
    points.every(({ latitude, longitude }) => Number.isFinite(latitude + longitude));
  if (rings.length > 0 && rings.every(isValid)) return rings;
  throw fileError(
    file,
    'INVALID_OUTLINE',
    'holds no readable polygon; give GeoJSON with a Polygon or a MultiPolygon',
  );
}

function ringsIn(value: unknown, depth: number): unknown[] {
  const node = objectOf(value);
  if (!node || depth > MAX_JSON_DEPTH) return [];
  if (node.type === 'Polygon') return listOf(node.coordinates);
  if (node.type === 'MultiPolygon') return listOf(node.coordinates).flatMap(listOf);
  return [node.geometry, ...listOf(node.features), ...listOf(node.geometries)].flatMap((part) =>
    ringsIn(part, depth + 1),
  );
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
