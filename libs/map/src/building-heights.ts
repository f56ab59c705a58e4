import type { MapFeature } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import Flatbush from 'flatbush';
import { boxOf, pointAt } from './geometry.ts';
import { heightMeters, isBuilding, isUnderground, taggedHeightMeters } from './kinds.ts';

export const USUAL_HEIGHT_METERS = 12;
const LOWEST_METERS = 3;
/** Of the nearest buildings that have a height, those with the most similar footprints give theirs. */
const NEIGHBORS = { nearest: 12, alike: 5, withinMeters: 200 };

export interface BuildingHeight {
  meters: number;
  /** It comes from the building's levels, its neighbors or its size, since the map gives none. */
  estimated: boolean;
}

/** A building with walls above the ground. */
export function hasWalls(feature: MapFeature): boolean {
  return isBuilding(feature) && !isUnderground(feature.tags) && feature.tags.building !== 'roof';
}

/** Gives a height to any building of a map. */
export function buildingHeights(features: MapFeature[]): (building: MapFeature) => BuildingHeight {
  const buildings = features.filter(hasWalls);
  const frame = new LocalFrame(
    buildings.length > 0 ? pointAt(buildings[0], 0) : { latitude: 0, longitude: 0 },
  );
  const footprintOf = (building: MapFeature): { east: number; north: number; sideMeters: number } => {
    const { west, south, east, north } = boxOf(building);
    const [left, right] = [frame.eastMeters(west), frame.eastMeters(east)];
    const [bottom, top] = [frame.northMeters(south), frame.northMeters(north)];
    const sideMeters = Math.sqrt(Math.abs((right - left) * (top - bottom)));
    return { east: (left + right) / 2, north: (bottom + top) / 2, sideMeters };
  };
  const known = buildings.flatMap((building) => {
    const meters = heightMeters(building.tags);
    return meters === undefined ? [] : { meters, ...footprintOf(building) };
  });
  const index = known.length > 0 ? new Flatbush(known.length) : undefined;
  for (const { east, north } of known) index!.add(east, north);
  index?.finish();

  const guess = (building: MapFeature): number => {
    const { east, north, sideMeters } = footprintOf(building);
    const near = index?.neighbors(east, north, NEIGHBORS.nearest, NEIGHBORS.withinMeters) ?? [];
    // Where few buildings have a height, those are the towers. A shed is no taller than it is wide.
    if (near.length < NEIGHBORS.alike)
      return Math.max(LOWEST_METERS, Math.min(USUAL_HEIGHT_METERS, sideMeters));
    const unlikeness = (at: number): number => Math.abs(known[at].sideMeters - sideMeters);
    return near
      .sort((first, second) => unlikeness(first) - unlikeness(second))
      .slice(0, NEIGHBORS.alike)
      .map((at) => known[at].meters)
      .sort((first, second) => first - second)[NEIGHBORS.alike >> 1];
  };
  return (building) => {
    const tagged = taggedHeightMeters(building.tags);
    if (tagged !== undefined) return { meters: tagged, estimated: false };
    const meters = heightMeters(building.tags) ?? (hasWalls(building) ? guess(building) : LOWEST_METERS);
    return { meters, estimated: true };
  };
}
