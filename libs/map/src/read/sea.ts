// OpenStreetMap has no area for the sea, only a coastline with the water on its right. This closes that line
// along the edge of the map.
import { type MapFeature, Shape } from '@forage/api';
import type { Box } from '@forage/geo';
import { between, type Rectangle, runsWithin, sharesWithin, signedArea } from '../clip.ts';
import { boxOf, centerOf, holds } from '../geometry.ts';
import { isClosed, joinLines } from '../join-lines.ts';
import { isBuilding } from '../kinds.ts';
import { areaOf, rectangleOf, widened, type Window } from './window.ts';

/** Piers and boats are buildings too, but a sea with more of them than this comes from a faulty coastline. */
const MAX_FLOODED_SHARE = 0.1;
const SAMPLED_BUILDINGS = 200;
/** How far the sea is drawn beyond the last thing that the files hold. */
const MAX_REACH_METERS = 2000;

/** None where there is no coast, and 'broken' where the coastline does not tell the sea from the land. */
export function seaOf(features: MapFeature[], window: Window): MapFeature[] | 'broken' {
  const coastline = features
    .filter(({ shape, tags }) => shape === Shape.LINE && tags.natural === 'coastline')
    .map(({ coordinates }) => coordinates);
  if (coastline.length === 0) return [];
  const covered = boxOf({ coordinates: features.flatMap(({ coordinates }) => coordinates.slice(0, 2)) });
  const seas = window.rectangles.map((rectangle) => {
    const frame = frameOf(coastline, rectangle, covered);
    return seaWithin(chainsWithin(coastline, frame), frame, features.filter(isBuilding));
  });
  return seas.includes('broken') ? 'broken' : (seas.flat() as MapFeature[]);
}

/** The window, but on a side where the coast stops short of it, only as far as the files cover. */
function frameOf(coastline: number[][], window: Rectangle, covered: Box): Rectangle {
  const within = (outer: Rectangle, inner: Rectangle, side: number): number =>
    (side < 2 ? Math.max : Math.min)(outer[side], inner[side]);
  const [near, far] = [covered, widened(covered, MAX_REACH_METERS)].map(rectangleOf);
  const frame = window.map((_, side) =>
    far[1] < far[3] ? within(window, far, side) : window[side],
  ) as Rectangle;
  const looseEnds = chainsWithin(coastline, frame)
    .filter((chain) => !isClosed(chain))
    .flatMap((chain) => [chain.slice(0, 2), chain.slice(-2)])
    .filter((end) => nearestOnEdge(end, frame).gap > 0);
  for (const end of looseEnds) {
    const { side } = nearestOnEdge(end, near);
    frame[side] = within(frame, near, side);
  }
  return frame;
}

function chainsWithin(coastline: number[][], frame: Rectangle): number[][] {
  const runs = coastline.flatMap((line) => runsWithin(line, frame));
  return joinLines(
    runs.map((run) => trimmed(run, frame)),
    false,
  );
}

function seaWithin(chains: number[][], frame: Rectangle, buildings: MapFeature[]): MapFeature[] | 'broken' {
  if (chains.length === 0) return [];
  const islands = chains.filter(isClosed).map((chain) => chain.slice(0, -2));
  const coasts = chains.filter((chain) => !isClosed(chain));
  // With latitude as the first axis, a ring around land has a negative area.
  const isOpenSea = coasts.length === 0 && islands.every((ring) => signedArea(ring) < 0);
  const shores = isOpenSea ? [cornersBetween(-0.5, 3.5, frame)] : closeAlongEdge(coasts, frame);
  if (!shores) return 'broken';

  const sea = areaOf('', [...shores, ...islands], { natural: 'water', water: 'sea' });
  const sample = buildings.filter(
    (_, index) => index % Math.ceil(buildings.length / SAMPLED_BUILDINGS) === 0,
  );
  const floodedCount = sample.filter((building) => holds(sea, centerOf(building))).length;
  return floodedCount > 1 + MAX_FLOODED_SHARE * sample.length ? 'broken' : [sea];
}

function trimmed(run: number[], frame: Rectangle): number[] {
  const last = run.length - 4;
  return [
    ...between(run, 0, 2, sharesWithin(run, 0, frame)![0]),
    ...run.slice(2, -2),
    ...between(run, last, last + 2, sharesWithin(run, last, frame)![1]),
  ];
}

/** From where each coast leaves the frame, the sea's edge runs clockwise to where the next one enters. */
function closeAlongEdge(coasts: number[][], frame: Rectangle): number[][] | undefined {
  const ends = coasts
    .flatMap((coast) => [
      { coast, isEntry: true, ...nearestOnEdge(coast.slice(0, 2), frame) },
      { coast, isEntry: false, ...nearestOnEdge(coast.slice(-2), frame) },
    ])
    .sort((first, second) => first.turn - second.turn);
  const links: number[][] = [];
  for (const [index, exit] of ends.entries()) {
    const entry = ends[(index + 1) % ends.length];
    if (exit.isEntry === entry.isEntry) return undefined;
    if (exit.isEntry) continue;
    const corners = cornersBetween(exit.turn, entry.turn + (index === ends.length - 1 ? 4 : 0), frame);
    links.push([...exit.coast, ...exit.point, ...corners, ...entry.point, ...entry.coast.slice(0, 2)]);
  }
  return joinLines(links, false).map((ring) => ring.slice(0, -2));
}

/** An extract's coast may stop short of the edge. `turn` runs clockwise from the north-west corner, one a side. */
function nearestOnEdge(
  [latitude, longitude]: number[],
  [south, west, north, east]: Rectangle,
): { side: number; gap: number; turn: number; point: number[] } {
  const [across, down] = [(longitude - west) / (east - west), (north - latitude) / (north - south)];
  return [
    { side: 2, gap: down, turn: across, point: [north, longitude] },
    { side: 3, gap: 1 - across, turn: 1 + down, point: [latitude, east] },
    { side: 0, gap: 1 - down, turn: 3 - across, point: [south, longitude] },
    { side: 1, gap: across, turn: 4 - down, point: [latitude, west] },
  ].reduce((nearest, edge) => (edge.gap < nearest.gap ? edge : nearest));
}

function cornersBetween(fromTurn: number, toTurn: number, [south, west, north, east]: Rectangle): number[] {
  const corners = [
    [north, west],
    [north, east],
    [south, east],
    [south, west],
  ];
  const passed: number[] = [];
  for (let turn = Math.floor(fromTurn) + 1; turn <= toTurn; turn++) passed.push(...corners[turn % 4]);
  return passed;
}
