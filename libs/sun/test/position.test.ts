import { LightDirection } from '@forage/api';
import { expect, test } from 'vitest';
import { addToSkyCells, directionOf, emptySkyCells, NIGHT_CELL, skyCell, sunAt } from '../src/index.ts';

test('the sun stands where pvlib puts it, on either side of the equator', () => {
  const near = (altitude: number, azimuth: number) => ({
    altitudeDegrees: expect.closeTo(altitude, 1),
    azimuthDegrees: expect.closeTo(azimuth, 1),
  });
  expect(sunAt({ latitude: 43.723, longitude: 10.397 }, new Date('2027-05-01T17:30:00Z'))).toEqual(
    near(7.97, 283.5),
  );
  expect(sunAt({ latitude: -33.857, longitude: 151.215 }, new Date('2027-06-21T04:00:00Z'))).toEqual(
    near(25.69, 328.6),
  );
  expect(sunAt({ latitude: 69.65, longitude: 18.96 }, new Date('2027-06-21T22:00:00Z'))).toEqual(
    near(3.66, 349.44),
  );
});

test('a bearing near north is compared with the sun the short way round', () => {
  const directions = [10, 80, 170].map((azimuthDegrees) =>
    directionOf(350, { altitudeDegrees: 30, azimuthDegrees }),
  );
  expect(directions).toEqual([LightDirection.BACK, LightDirection.SIDE, LightDirection.FRONT]);
});

test('a sun between four cells is shared among them, and the night has one cell', () => {
  const cells = addToSkyCells(emptySkyCells(), { altitudeDegrees: 10, azimuthDegrees: 315 });
  expect([skyCell(0, 3), skyCell(0, 0), skyCell(1, 3), skyCell(1, 0)].map((cell) => cells[cell])).toEqual(
    Array(4).fill(0.25),
  );
  expect(addToSkyCells(emptySkyCells(), { altitudeDegrees: -30, azimuthDegrees: 45 })[NIGHT_CELL]).toBe(1);
});
