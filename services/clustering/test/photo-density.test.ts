import { LocalFrame } from '@forage/geo';
import { expect, test } from 'vitest';
import { build, crowd, metersFrom } from './scenes.ts';

function cellsOf({ density }: ReturnType<typeof build>) {
  const frame = new LocalFrame(density!.origin!);
  return density!.grids.flatMap(({ cellMeters, columns, rows, photographerCounts }) =>
    photographerCounts.map((count, cell) => ({
      count,
      cellMeters,
      center: frame.pointAt((columns[cell] + 0.5) * cellMeters, (rows[cell] + 0.5) * cellMeters),
    })),
  );
}

test('a crowd gives fine cells, scattered people coarse ones, and a couple at home none', () => {
  const home = crowd(200, [3000, 0], 3, (index) => ({ userId: `resident ${index % 2}` }));
  const cells = cellsOf(build(crowd(300, [0, 0]), crowd(30, [-3000, 0], 100), home));
  const near = (east: number) => cells.filter(({ center }) => metersFrom(center, [east, 0]) < 1000);

  expect(Math.min(...cells.map(({ count }) => count))).toBeGreaterThanOrEqual(3);
  expect(near(3000)).toEqual([]);
  const busiest = near(0).toSorted((a, b) => b.count - a.count)[0];
  expect(busiest.cellMeters).toBe(8);
  expect(metersFrom(busiest.center, [0, 0])).toBeLessThan(8);
  expect(near(-3000).length).toBeGreaterThan(2);
  expect(Math.min(...near(-3000).map(({ cellMeters }) => cellMeters))).toBeGreaterThan(16);

  // Each of the crowd took one photo, which counts in one cell at most.
  const counted = near(0).reduce((sum, { count }) => sum + count, 0);
  expect(counted).toBeGreaterThan(290);
  expect(counted).toBeLessThanOrEqual(300);
});
