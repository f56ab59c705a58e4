import { expect, test } from 'vitest';
import * as api from '../src/index.ts';
import { parseJson, toJson } from '../src/json.ts';

test('every service of the protos has a route', () => {
  const declared = Object.keys(api).filter((name) => name.endsWith('ServiceDefinition'));
  const routed = api.ROUTES.map((route) => `${route.api.fullName.split('.').at(-1)}Definition`);
  expect(routed.toSorted()).toEqual(declared.toSorted());
});

test('an error keeps its code, reason and field on the way through google.rpc.Status', () => {
  const sent = api.invalidArgument('start', 'NO_START', 'Give a start.');
  expect(api.ForageError.fromStatus(3, sent.message, sent.toStatus()).toJSON()).toEqual({
    code: 3,
    status: 'INVALID_ARGUMENT',
    reason: 'NO_START',
    message: 'Give a start.',
    field: 'start',
  });
});

test('JSON is canonical proto3, and a misspelt field is an error', () => {
  const json = { startTime: '2027-05-01T07:30:00Z', duration: '5400.500s', strategy: 'STRATEGY_PAPER' };
  const request = parseJson(api.PlanWalkRequest, JSON.stringify(json));
  expect(api.toSeconds(request.duration)).toBe(5400.5);
  expect(toJson(api.PlanWalkRequest, request)).toEqual(json);
  expect(() => parseJson(api.PlanWalkRequest, '{"durration":"1s"}')).toThrow('durration');
});
