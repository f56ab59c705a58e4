import { holds } from '@forage/map';
import { Random } from '@forage/random';
import { expect, test } from 'vitest';
import type { Mobility } from '../src/index.ts';
import { densified, type Vertex } from '../src/plane.ts';
import { area, at, elevationOf, line, metersOf, point, routerOn } from './support.ts';

const DETOUR = line('0,0 0,200 300,200 300,0');
const SHORT = '0,0 150,0 300,0';
const tagsIn = (text: string) => Object.fromEntries(text.split(' ').map((tag) => tag.split('=')));
const metersWith = (features: ReturnType<typeof line>[], mobility?: Mobility) =>
  routerOn([DETOUR, ...features], mobility).leg('0,0 300,0').meters;

test.each<[string, number, Mobility?]>([
  ['highway=corridor', 300],
  ['man_made=pier', 300],
  ['railway=platform', 300],
  ['highway=trunk sidewalk:both=yes', 300],
  ['highway=path access=customers', 300],
  ['highway=service access=private foot=yes', 300],
  ['highway=footway tunnel=yes', 300],
  ['highway=steps', 300],
  ['highway=trunk', 700],
  ['highway=primary motorroad=yes', 700],
  ['highway=footway access=private', 700],
  ['highway=cycleway foot=no', 700],
  ['highway=construction foot=yes', 700],
  ['highway=path sac_scale=alpine_hiking', 700],
  ['highway=steps', 700, 'noSteps'],
  ['highway=path wheelchair=no', 300, 'noSteps'],
  ['highway=steps', 700, 'wheelchair'],
  ['highway=steps ramp:wheelchair=yes', 300, 'wheelchair'],
  ['highway=path wheelchair=no', 700, 'wheelchair'],
  ['highway=path incline=-12%', 700, 'wheelchair'],
  ['highway=path incline=6°', 700, 'wheelchair'],
  ['highway=path incline=6%', 300, 'wheelchair'],
  ['highway=path incline=up', 300, 'wheelchair'],
  ['highway=path surface=sand', 700, 'wheelchair'],
])('a way of %s gives %i m (%s)', (tags, meters, mobility) => {
  expect(metersWith([line(SHORT, tagsIn(tags))], mobility)).toBe(meters);
});

test.each<[string, number, Mobility?]>([
  ['barrier=gate', 300],
  ['barrier=gate access=private foot=yes', 300],
  ['barrier=bollard access=no', 300],
  ['barrier=gate locked=yes', 700],
  ['barrier=gate access=private', 700],
  ['barrier=fence', 700],
  ['entrance=emergency', 700],
  ['barrier=stile', 300],
  ['barrier=stile', 700, 'noSteps'],
  ['barrier=kerb kerb=raised', 700, 'wheelchair'],
  ['barrier=kerb kerb=lowered', 300, 'wheelchair'],
])('a point of %s gives %i m (%s)', (tags, meters, mobility) => {
  expect(metersWith([line(SHORT), point('150,0', tagsIn(tags))], mobility)).toBe(meters);
});

test.each([
  ['highway=trunk', 301],
  ['highway=trunk sidewalk=no', 700],
  ['highway=trunk foot=no', 700],
  ['highway=trunk motorroad=yes', 700],
  ['highway=motorway', 700],
])('a few meters of %s between a street and a crossing give %i m', (tags, meters) => {
  const road = line('150,-500 150,0 150,1 150,150', tagsIn(tags));
  expect(metersWith([line('0,0 150,0'), road, line('150,1 300,0')])).toBe(meters);
});

test('a place beside a locked gate is reached from its own side', () => {
  const { leg } = routerOn([DETOUR, line(SHORT), point('150,0', { barrier: 'gate', locked: 'yes' })]);
  expect([leg('0,0 145,0').meters, leg('0,0 155,0').meters]).toEqual([145, 845]);
});

test('steps take twice as long, and a place that only they reach is beyond a wheelchair', () => {
  const features = [DETOUR, line('0,0 0,-60', { highway: 'steps' })];
  expect(routerOn(features).leg('0,0 0,-60')).toMatchObject({ meters: 60, levelMeters: 120 });
  expect(routerOn(features, 'wheelchair').leg('0,0 0,-60').levelMeters).toBe(Infinity);
});

test('a place is on neither the tunnel below it nor a scrap that joins nothing', () => {
  const { leg } = routerOn([
    DETOUR,
    line(SHORT, { highway: 'footway', tunnel: 'yes' }),
    line('140,140 160,140'),
  ]);
  expect(leg('0,0 150,140').meters).toBe(200 + 150 + 60);
  expect(leg('0,0 150,0').levelMeters).toBe(Infinity);
});

const SQUARE = '0,0 200,0 200,200 0,200';
const STREETS = [line('-900,0 0,0'), line('200,200 900,200')];

test('a square is crossed, around what stands on it', () => {
  const plain = area([SQUARE], { highway: 'pedestrian' });
  expect(routerOn([...STREETS, plain]).leg('-100,0 300,200').meters).toBe(200 + 283);
  expect(routerOn([...STREETS, plain]).leg('60,120 170,90').points).toHaveLength(2);
  const block = '60,60 140,60 140,140 60,140';
  const around = Math.round(200 + 2 * Math.hypot(140, 60));
  for (const features of [
    [area([SQUARE, block], { highway: 'pedestrian' })],
    [plain, area([block], { building: 'yes' })],
  ])
    expect(routerOn([...STREETS, ...features]).leg('-100,0 300,200').meters).toBe(around);
});

test('a leg names the streets that it follows, also from their sidewalks, and not those that it only meets', () => {
  const street = (text: string, name: string) => line(text, { highway: 'residential', name });
  const { leg } = routerOn([
    street('0,0 100,0 200,0', 'Via Roma'),
    street('100,-50 100,0 100,50', 'Via Piccola'),
    street('200,0 210,0', 'Ponticello'),
    line('210,0 210,300'),
    line('218,0 218,300', { highway: 'primary', name: 'Lungarno', foot: 'use_sidepath' }),
  ]);
  expect(leg('0,0 210,300').streets).toEqual(['Via Roma', 'Lungarno']);
});

test("a climb costs by Naismith's rule, so a walk goes around a hill, and a bridge ignores the valley", () => {
  const slope = routerOn(
    [line(SHORT)],
    'foot',
    elevationOf((east) => east / 10),
  );
  expect([slope.leg('0,0 300,0').levelMeters, slope.leg('300,0 0,0').levelMeters]).toEqual([300 + 238, 300]);

  const peak = (east: number, north: number) => Math.max(0, 70 - Math.hypot(east - 150, north) / 2);
  expect(routerOn([DETOUR, line(SHORT)], 'foot', elevationOf(peak)).leg('0,0 300,0').meters).toBe(700);
  const bridged = [DETOUR, line(SHORT, { highway: 'footway', bridge: 'yes' })];
  const valley = elevationOf((east, north) => -peak(east, north));
  expect(routerOn(bridged, 'wheelchair', valley).leg('0,0 300,0').levelMeters).toBe(300);
});

test('a wheelchair avoids a street that the terrain shows to be steep', () => {
  const knoll = elevationOf((east, north) => Math.max(0, 25 - Math.hypot(east - 150, north) / 6));
  const metersFor = (mobility: Mobility) =>
    routerOn([DETOUR, line(SHORT)], mobility, knoll).leg('0,0 300,0').meters;
  expect([metersFor('foot'), metersFor('wheelchair')]).toEqual([300, 700]);
});

const RIVER = area(['-3000,-20 3000,-20 3000,20 -3000,20'], { natural: 'water' });

test('a place does not swim to the nearest way', () => {
  const { leg } = routerOn([RIVER, line('-900,25 900,25'), line('900,25 900,-90 -900,-90')]);
  expect(leg('0,-25 0,-90').meters).toBe(65);
});

test.each([
  ['an area', RIVER, line('400,-25 400,25', { highway: 'footway', bridge: 'yes' })],
  [
    'a line',
    line('-3000,0 3000,0', { waterway: 'river' }),
    line('400,-25 400,25', { highway: 'footway', bridge: 'yes' }),
  ],
  ['an area under an outline', RIVER, area(['398,-25 402,-25 402,25 398,25'], { man_made: 'bridge' })],
])('without streets, a leg takes the bridge over a river that is %s', (_, river, bridge) => {
  const { router, leg } = routerOn([river, bridge]);
  const { meters, levelMeters, points } = leg('0,-60 0,60');
  expect(router.network.kind).toBe('openGround');
  expect(meters).toBeGreaterThan(805);
  expect(meters).toBeLessThan(890);
  expect(levelMeters / meters).toBeCloseTo(1.2, 0.7);
  expect(Math.max(...points.map((each) => metersOf(each)[0]))).toBeCloseTo(400, -1);
  expect(leg('-500,300 300,700').points).toHaveLength(2);
});

test('without streets, a leg goes around a building', () => {
  const { leg } = routerOn([area(['-50,-50 50,-50 50,50 -50,50'], { building: 'yes' })]);
  expect(leg('-70,0 70,0').meters).toBeGreaterThanOrEqual(Math.round(100 + 2 * Math.hypot(20, 50)));
  expect(leg('-70,0 70,0').meters).toBeLessThan(225);
});

test('without streets, no leg enters a winding river with islands and ponds, but by its bridge', () => {
  const bank = (north: number) =>
    Array.from({ length: 400 }, (_, step) =>
      [15 * step - 3000, north + Math.round(60 * Math.sin(step / 6))].join(),
    );
  const river = area([[...bank(-50), ...bank(50).reverse()].join(' '), '0,40 20,40 20,60 0,60'], {
    natural: 'water',
  });
  const pond = area(['-300,200 -100,220 -90,400 -280,380'], { natural: 'water' });
  const { leg } = routerOn([river, pond, line('500,-150 500,150', { highway: 'path', bridge: 'yes' })]);
  const random = new Random(1);
  const anywhere = (side: number) => [1600 * random.next() - 800, side * (450 + 100 * random.next())].join();
  for (let round = 0; round < 30; round++) {
    const corners = leg(`${anywhere(1)} ${anywhere(-1)}`).points.map((each) => metersOf(each) as Vertex);
    const wet = densified(corners, 2).filter((vertex) =>
      [river, pond].some((water) => holds(water, at(...vertex))),
    );
    expect(wet.length).toBeGreaterThan(0);
    expect(wet.filter(([east]) => Math.abs(east - 500) > 0.1)).toEqual([]);
  }
});

test('without streets, a place in a closed courtyard can still be reached', () => {
  const rings = ['-150,-150 150,-150 150,150 -150,150', '-130,-130 130,-130 130,130 -130,130'];
  expect(routerOn([area(rings, { building: 'yes' })]).leg('-400,0 -50,0').meters).toBeCloseTo(350, -1);
});

test.for([
  [{ 'access:conditional': 'no @ (22:00-06:00)' }, 300, ['24/7; 22:00-06:00 off']],
  [{ 'foot:conditional': 'no @ Nov-Mar; no @ (Su; PH)' }, 300, ['24/7; Nov-Mar off; Su off; PH off']],
  [{ access: 'private', 'foot:conditional': 'permissive @ (08:00-sunset)' }, 300, ['08:00-sunset']],
  [{ opening_hours: 'Mo-Sa 09:00-20:00' }, 300, ['Mo-Sa 09:00-20:00']],
  [{ access: 'no', 'access:conditional': 'yes @ (Su 10:00-12:00)' }, 1100, []],
  [{ access: 'no', 'access:conditional': 'yes @ (23:00-06:00)' }, 1100, []],
  [{ 'access:conditional': 'no @ (weight>7.5)' }, 300, []],
  [{ foot: 'yes', 'access:conditional': 'no @ (10:00-18:00)' }, 300, []],
] as const)('a way or a gate with %j', ([tags, meters, openingHours]) => {
  const around = line('0,0 0,400 300,400 300,0');
  for (const features of [
    [line('0,0 300,0', { highway: 'footway', ...tags })],
    [line('0,0 150,0 300,0'), point('150,0', { barrier: 'gate', ...tags })],
  ])
    expect(routerOn([around, ...features]).leg('0,0 300,0')).toMatchObject({ meters, openingHours });
});

test('a ferry costs its crossing and half its interval, and nobody boards it midway', () => {
  const banks = [line('0,-600 0,0 0,600'), line('600,-600 600,0 600,600')];
  const over = (tags: Record<string, string>) =>
    routerOn([...banks, line('0,0 600,0', { route: 'ferry', ...tags })]);
  const { router, leg } = over({ name: 'Vaporetto', duration: '00:04', interval: '12' });
  expect(leg('0,100 600,0')).toMatchObject({
    ferry: true,
    levelMeters: 100 + 1.25 * 600,
    streets: ['Vaporetto'],
  });
  expect(leg('0,100 0,0')).toMatchObject({ ferry: false });
  expect(router.locate(at(300, 10), 100)).toBeUndefined();
  expect(over({}).leg('0,0 600,0').levelMeters).toBe(1.25 * (200 + 1200));
  expect(over({ foot: 'no' }).leg('0,0 600,0').levelMeters).toBe(Infinity);
});
