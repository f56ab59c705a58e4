// Turns OpenStreetMap's nodes, ways and relations into features.
import { type MapFeature, Shape } from '@forage/api';
import { boxCenter } from '@forage/geo';
import { boxOf, featureOf, holds, pointAt } from '../geometry.ts';
import { isClosed, joinLines } from '../join-lines.ts';
import type { Tags } from '../kinds.ts';
import { asArea, enclosesArea, isWanted } from '../tags.ts';
import type { Relation } from './elements.ts';
import type { Extract, Kept } from './extract.ts';
import { areaOf } from './window.ts';

export interface Assembly {
  features: MapFeature[];
  /** How many ways and relations lack some of their points, as at the edge of any extract. */
  incompleteCount: number;
}

export function assemble(extract: Extract): Assembly {
  const features: MapFeature[] = [];
  let incompleteCount = 0;
  for (const [id, { coordinates, tags }] of extract.points)
    features.push(pointOf(`node/${id}`, coordinates, tags));
  for (const way of extract.ways.values()) {
    if (!isWanted(way.tags)) continue;
    const coordinates = extract.coordinatesOf(way);
    const isLoop = way.nodeIds.length > 3 && way.nodeIds[0] === way.nodeIds.at(-1);
    const featureId = `way/${way.id}`;
    if (!coordinates.includes(NaN)) features.push(...featuresOfWay(featureId, coordinates, way.tags));
    else {
      incompleteCount++;
      if (isLoop && enclosesArea(way.tags)) features.push(...placeOf(featureId, coordinates, way.tags));
      else for (const run of knownRuns(coordinates)) features.push(lineOf(featureId, run, way.tags));
    }
  }
  for (const relation of extract.relations.values()) {
    const { parts, isComplete } = featuresOfRelation(relation, extract);
    features.push(...parts);
    if (!isComplete) incompleteCount++;
  }
  return { features, incompleteCount };
}

/** A line, or an area when it is closed and its tags say so. Overpass's `out center` leaves one point. */
export function featuresOfWay(featureId: string, coordinates: number[], tags: Tags): MapFeature[] {
  if (coordinates.length < 4) return tags.highway ? [] : [pointOf(featureId, coordinates, tags)];
  if (isClosed(coordinates) && enclosesArea(tags))
    return [areaOf(featureId, [coordinates.slice(0, -2)], tags)];
  return [lineOf(featureId, coordinates, tags)];
}

export function pointOf(featureId: string, coordinates: number[], tags: Tags): MapFeature {
  return { featureId, shape: Shape.POINT, coordinates, ringSizes: [], tags };
}

function lineOf(featureId: string, coordinates: number[], tags: Tags): MapFeature {
  return { featureId, shape: Shape.LINE, coordinates, ringSizes: [], tags };
}

function featuresOfRelation(
  { id, members, center, tags }: Kept<Relation>,
  extract: Extract,
): { parts: MapFeature[]; isComplete: boolean } {
  const featureId = `relation/${id}`;
  const linesOf = (isInner: boolean): number[][] =>
    [...new Map(members.map((member) => [member.wayId, member])).values()]
      .filter(({ role }) => (role === 'inner') === isInner)
      .map(({ wayId, coordinates }) => {
        const way = extract.ways.get(wayId);
        return coordinates ?? (way ? extract.coordinatesOf(way) : [NaN, NaN]);
      });
  const [outer, inner] = [linesOf(false), linesOf(true)];
  const chains = joinLines(outer.flatMap(knownRuns));
  const shells = ringsAmong(chains);
  if (shells.length === 0) {
    const parts = center ? [pointOf(featureId, center, tags)] : placeOf(featureId, outer.flat(), tags);
    return { parts, isComplete: center !== undefined };
  }
  const isComplete = shells.length === chains.length && !outer.some((line) => line.includes(NaN));
  const ground = areaOf(featureId, shells, tags);
  // A hole without the ring around it would count as an area.
  const holes = ringsAmong(joinLines(inner.flatMap(knownRuns))).filter(
    (hole) => isComplete || holds(ground, pointAt(lineOf('', hole, tags), 0)),
  );
  return { parts: [areaOf(featureId, [...shells, ...holes], asArea(tags))], isComplete };
}

function ringsAmong(chains: number[][]): number[][] {
  return chains.filter(isClosed).map((chain) => chain.slice(0, -2));
}

/** Closing a broken outline could flood a street or block it, so only its name is kept, as a point. */
function placeOf(featureId: string, coordinates: number[], tags: Tags): MapFeature[] {
  const known = coordinates.filter((value) => !Number.isNaN(value));
  if (tags.name === undefined || known.length === 0) return [];
  return [featureOf(Shape.POINT, [[boxCenter(boxOf({ coordinates: known }))]], tags, featureId)];
}

/** The stretches between a line's missing points. */
function knownRuns(coordinates: number[]): number[][] {
  const runs: number[][] = [[]];
  for (const value of coordinates) {
    if (Number.isNaN(value)) runs.push([]);
    else runs.at(-1)!.push(value);
  }
  return runs.filter(({ length }) => length >= 4);
}
