import { NoticeKind, ReasonKind, toSeconds } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { expect, test } from 'vitest';
import { at, idsOf, noticesOf, plannerOn, wayThrough } from './support.ts';

const ROAD = wayThrough([
  [0, 0],
  [0, 600],
  [300, 600],
  [300, 0],
]);
const STEPS = wayThrough(
  [
    [0, 0],
    [300, 0],
  ],
  { steps: true },
);
const ISLAND = wayThrough([
  [1000, 0],
  [1000, 1500],
]);
const { plan } = plannerOn({
  ways: [
    ROAD,
    STEPS,
    ISLAND,
    wayThrough([
      [305, 0],
      [310, 0],
    ]),
    wayThrough(
      [
        [0, 600],
        [-500, 600],
      ],
      { tunnel: true },
    ),
  ],
  spots: [
    { id: 'across', east: 310 },
    { id: 'island', east: 1000 },
    { id: 'lake', east: 600, north: 300 },
    { id: 'hill', east: -300, north: 600 },
  ],
});
const walking = { openEnd: true, walkingMetersPerSecond: 1 };

test('legs follow the ways, with steps at half speed, and ignore a scrap that joins nothing', async () => {
  const walk = await plan(walking);
  expect(walk.legs[0].distanceMeters).toBe(310);
  expect(toSeconds(walk.legs[0].duration)).toBeCloseTo(610, -0.5);
  expect(noticesOf(walk)).not.toContain(NoticeKind.STRAIGHT_LINES);
});

test('steps can be avoided', async () => {
  const [leg] = (await plan({ ...walking, avoidSteps: true })).legs;
  const corners = [at(0), at(0, 600), at(300, 600), at(300), at(310)];
  expect(leg.distanceMeters).toBe(1510);
  expect(leg.points.map((point, index) => Math.round(distanceMeters(point, corners[index])))).toEqual([
    0, 0, 0, 0, 0,
  ]);
});

test('spots that no way reaches are left out with their reason, or refused when required', async () => {
  const walk = await plan();
  expect(idsOf(walk)).toEqual(['across']);
  expect(walk.omissions.map(({ reason }) => reason!.kind)).toEqual(Array(3).fill(ReasonKind.NO_WAY));
  await expect(plan({ requiredSpotIds: ['island'] })).rejects.toMatchObject({
    reason: 'REQUIRED_SPOT_UNREACHABLE',
  });
  await expect(plan({ end: at(1000, 100) })).rejects.toMatchObject({ reason: 'END_UNREACHABLE' });
});

test('a start beyond the map walks straight to its nearest way and then follows the ways, and is told', async () => {
  const walk = await plan({ ...walking, start: at(0, -600) });
  expect(walk.legs[0].distanceMeters).toBe(600 + 310);
  expect(walk.notices.find(({ kind }) => kind === NoticeKind.STRAIGHT_LINES)?.message).toContain('600 m');
});

test('a start among spots that the map lacks gets straight lines to them, and is told', async () => {
  const walk = await plan({ start: at(-350, 600) });
  expect(idsOf(walk)).toContain('hill');
  expect(noticesOf(walk)).toContain(NoticeKind.STRAIGHT_LINES);
});

test('a site whose only ways are steps still plans when they are avoided', async () => {
  const walk = await plannerOn({ ways: [STEPS], spots: [{ id: 'a', east: 100 }] }).plan({ avoidSteps: true });
  expect(noticesOf(walk)).toContain(NoticeKind.STEPS_UNKNOWN);
});

test('a start from which no way leads to any spot counts as off the map', async () => {
  const walk = await plannerOn({ ways: [ROAD, ISLAND], spots: [{ id: 'a', east: 310 }] }).plan({
    start: at(1000),
    end: at(0),
  });
  expect(idsOf(walk)).toEqual(['a']);
  expect(noticesOf(walk)).toContain(NoticeKind.STRAIGHT_LINES);
});

test('a walk says when it takes a ferry, or a way that is closed at that time', async () => {
  const noticesAt = async (tags: Record<string, string>, time: string) => {
    const ways = [
      wayThrough([
        [0, -1000],
        [0, 0],
      ]),
      {
        ...wayThrough([
          [0, 0],
          [300, 0],
        ]),
        tags,
      },
      wayThrough([
        [300, 0],
        [300, 1000],
      ]),
    ];
    const request = { ...walking, localStartTime: `2027-05-01T${time}`, requiredSpotIds: ['far'] };
    const { notices } = await plannerOn({ ways, spots: [{ id: 'far', east: 300, north: 100 }] }).plan(
      request,
    );
    return notices.filter(({ kind }) => kind === NoticeKind.WAY_CLOSED || kind === NoticeKind.FERRY);
  };
  const park = { 'access:conditional': 'no @ (18:00-08:00)' };
  expect(await noticesAt(park, '17:30')).toEqual([]);
  for (const time of ['17:58', '07:00'])
    expect(await noticesAt(park, time)).toMatchObject([
      { message: expect.stringContaining('closed on the leg to stop 1') },
    ]);
  expect(await noticesAt({ route: 'ferry' }, '12:00')).toMatchObject([{ kind: NoticeKind.FERRY }]);
});
