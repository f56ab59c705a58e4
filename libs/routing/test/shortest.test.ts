import { distanceMeters, lineMeters } from '@forage/geo';
import { Random } from '@forage/random';
import { expect, test } from 'vitest';
import {
  fromBytes,
  locateSpots,
  type Network,
  Router,
  type SpotPositions,
  toBytes,
  unpackPositions,
} from '../src/index.ts';
import { at, line, routerOn } from './support.ts';

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'distances and paths agree with Floyd-Warshall on random network %i',
  (seed) => {
    const random = new Random(seed);
    const below = (count: number) => Math.floor(count * random.next());
    const corners = Array.from({ length: 40 }, () => [below(1800) - 900, below(1800) - 900]);
    const locations = corners.map(([east, north]) => at(east, north));
    // Loops, doubled ways and ways of no length are among them.
    const ways = [
      { steps: false, nodes: [...corners.keys()] },
      ...Array.from({ length: 8 * seed }, () => ({
        steps: random.next() < 0.3,
        nodes: Array.from({ length: 2 + below(3) }, () => below(corners.length)),
      })),
    ];
    const features = ways.map(({ steps, nodes }) =>
      line(nodes.map((node) => corners[node].join()).join(' '), { highway: steps ? 'steps' : 'path' }),
    );

    for (const mobility of ['foot', 'noSteps'] as const) {
      const shortest = corners.map((_, from) => corners.map((__, to) => (from === to ? 0 : Infinity)));
      for (const { steps, nodes } of ways) {
        nodes.slice(1).forEach((to, index) => {
          const from = nodes[index];
          const meters = distanceMeters(locations[from], locations[to]) * (steps ? 2 : 1);
          if (steps && mobility === 'noSteps') return;
          shortest[from][to] = shortest[to][from] = Math.min(shortest[from][to], meters);
        });
      }
      for (const via of corners.keys())
        for (const row of shortest)
          for (const to of corners.keys()) row[to] = Math.min(row[to], row[via] + shortest[via][to]);

      // As a planner has them: stored, and loaded again.
      const built = routerOn(features, mobility).router;
      const router = new Router(fromBytes<Network>(toBytes(built.network)), mobility);
      const positions = unpackPositions(
        fromBytes<SpotPositions>(toBytes(locateSpots(built.network, locations)))[mobility],
      );
      const near = (meters: number) => expect.closeTo(meters, -0.3);
      expect([...router.metersBetween(positions, positions)]).toEqual(shortest.flat().map(near));
      expect([...router.metersBetween(positions, [positions[3]])]).toEqual(shortest[3].map(near));
      const lengths = positions.map((to) => lineMeters(router.path(positions[0]!, to!).points));
      // Steps are shorter than they take.
      const least = mobility === 'foot' ? 0.5 : 1;
      expect(
        lengths.filter((meters, to) => meters > shortest[0][to] + 1 || meters < least * shortest[0][to] - 1),
      ).toEqual([]);
    }
  },
);
