import { BinaryReader } from '@bufbuild/protobuf/wire';
import {
  GetSiteRequest,
  invalidArgument,
  type MapFeature,
  MAX_WAY_POINTS,
  requestTooLarge,
  SetWaysRequest,
  type Site,
  Way,
} from '@forage/api';
import { pointsOf } from '@forage/map';
import { checkPoint } from '@forage/platform';
import { decodeRequest, malformedRequest } from '@forage/platform/decode-request';
import { isNear } from './check-map.ts';
import { featureOfWay } from './stored-maps.ts';

/** A field's number, and the wire type of what has a length. */
const TAGS = { ways: (2 << 3) | 2, way: (1 << 3) | 2 };

/** Decodes a way at a time, since a million points as objects take more memory than a request may. */
export async function decodeWaysRequest(
  bytes: Uint8Array,
): Promise<{ siteId: string; features?: MapFeature[] }> {
  // As the access check reads it, so that the two cannot differ on a malformed request.
  const { siteId } = await decodeRequest(GetSiteRequest, bytes);
  let features: MapFeature[] | undefined;
  let pointCount = 0;
  for (const ways of payloadsIn(bytes, TAGS.ways)) {
    features ??= [];
    let wayCount = 0;
    for (const _ of payloadsIn(ways, TAGS.way))
      if (++wayCount > MAX_WAY_POINTS / 2) throw requestTooLarge('ways');
    for (const encoded of payloadsIn(ways, TAGS.way)) {
      const way = await decodeRequest(Way, encoded);
      if (way.points.length < 2)
        throw invalidArgument('ways', 'INVALID_WAY', 'Give each way two points or more.');
      for (const point of way.points) checkPoint(point, 'ways');
      pointCount += way.points.length;
      if (pointCount > MAX_WAY_POINTS) {
        const message = `Give at most ${MAX_WAY_POINTS.toLocaleString('en')} points of ways, or upload them as a map.`;
        throw invalidArgument('ways', 'TOO_MANY_WAYS', message);
      }
      features.push(featureOfWay(way));
    }
  }
  return { siteId, features };
}

export function checkWaysAreNear(features: MapFeature[], site: Site): void {
  if (features.some((feature) => pointsOf(feature).some((point) => isNear(site, point)))) return;
  const message = `No way comes near site "${site.siteId}"; check that they are this site's, with longitude first in GeoJSON.`;
  throw invalidArgument('ways', 'WAYS_OUTSIDE_SITE', message);
}

function* payloadsIn(message: Uint8Array, wanted: number): Generator<Uint8Array> {
  const reader = new BinaryReader(message);
  try {
    while (reader.pos < reader.len) {
      const tag = reader.uint32();
      if (tag === wanted) yield reader.bytes();
      else reader.skip(tag & 7, tag >>> 3);
    }
  } catch (error) {
    throw malformedRequest(SetWaysRequest, error);
  }
}
