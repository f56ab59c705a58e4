// For a longer run with other requests, set RANDOM_REQUESTS (for each method) and RANDOM_SEED.
import { fromBinary } from '@bufbuild/protobuf';
import { FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import {
  DESCRIPTOR_SET,
  ForageError,
  methodPath,
  PlanWalkRequest,
  ROUTES,
  SuggestStartTimeRequest,
  SuggestStartTimeResponse,
  toSeconds,
  Walk,
} from '@forage/api';
import { encodedToJson, jsonToEncoded } from '@forage/api/json';
import { Random, seedFrom } from '@forage/random';
import { expect, test } from 'vitest';
import { mutate } from './fuzz/mutate.ts';
import { serveForage } from './support/forage.ts';
import { randomMessage } from './support/random-requests.ts';
import { sensibleRequests } from './support/sensible-requests.ts';

const REQUEST_COUNT = Number(process.env.RANDOM_REQUESTS ?? 40);
const SEED = process.env.RANDOM_SEED ?? '';
const TIMEOUT = { timeout: 10_000 * REQUEST_COUNT };
const HANG_MS = 60_000;
const FAULT_CODES = ['INTERNAL', 'UNKNOWN', 'UNAVAILABLE', 'DEADLINE_EXCEEDED', 'DATA_LOSS'];
/** These change what the others would find, so they come last. */
const LAST = ['UpdateSite', 'CreateBuild', 'KeepBuild', 'CreateSite', 'ErasePhotographer', 'DeleteSite'];
/** These start a build or a deletion, and get fewer requests. */
const SLOW = /CreateBuild|KeepBuild|StartRestore|FinishRestore|ErasePhotographer|DeleteSite/;
/** What these accept, a walk must then be planned on. */
const GUIDE_CHANGES = /\/(Set|Edit|Merge|Split)/;

const server = await serveForage({ args: ['--http-port', '0'] });
const { requestFor, reset } = await sensibleRequests(server.connection);

const methods = ROUTES.flatMap(({ api }) =>
  Object.entries(api.methods).map(([key, method]) => ({
    ...method,
    api,
    key,
    path: methodPath(api, method.name),
  })),
).toSorted((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name));
const planWalk = methods.find(({ name }) => name === 'PlanWalk')!;
type Method = (typeof methods)[number];

const overGrpc = ({ api, key }: Method, request: Uint8Array) =>
  server.connection.sender(api)(key, request, { timeoutMs: HANG_MS });

async function overHttp(method: Method, request: Uint8Array) {
  let body: string;
  try {
    body = JSON.stringify(encodedToJson(method.requestType, request));
  } catch {
    // JSON cannot hold every duration, time or field mask.
    return overGrpc(method, request);
  }
  const response = await fetchPath(method.path, { method: 'POST', body });
  if (response.ok) return jsonToEncoded(method.responseType, await response.text());
  const { status, reason, message } = (await response.json()).error;
  throw new ForageError(status, reason, message);
}

const fetchPath = (path: string, options?: RequestInit) =>
  fetch(new URL(server.mapUrl!).origin + path, { ...options, signal: AbortSignal.timeout(HANG_MS) });

/** Adds up each day's legs, waits and stays, which must fit the budget. */
function checkWalk(walk: Walk, { duration }: PlanWalkRequest) {
  for (const day of [walk, ...walk.laterDays, ...walk.alternatives]) {
    const seconds = [
      ...day.legs.flatMap((leg) => [leg.duration, leg.waitDuration]),
      ...day.stops.map((stop) => stop.stayDuration),
    ].reduce((sum, each) => sum + toSeconds(each), 0);
    expect(seconds).toBeCloseTo((+day.endTime! - +day.startTime!) / 1000, 1);
    expect(seconds).toBeLessThanOrEqual(duration ? toSeconds(duration) + 0.01 : 25 * 3600);
  }
  expect(JSON.stringify(walk, (_, value) => (Number.isNaN(value) ? 'not a number' : value))).not.toContain(
    'not a number',
  );
}

/** Gives the reason of a refusal, or OK. */
async function sendRandom(method: Method, random: Random, failures: string[]): Promise<string> {
  const { bytes, faults } = randomMessage(method.requestType, await requestFor(method.path, random), random);
  try {
    const response = await (random.next() < 0.3 ? overHttp : overGrpc)(method, bytes);
    // It throws on a duration or a time that is out of range.
    encodedToJson(method.responseType, response);
    if (method.name === 'PlanWalk') checkWalk(Walk.decode(response), PlanWalkRequest.decode(bytes));
    if (method.name === 'SuggestStartTime')
      checkWalk(SuggestStartTimeResponse.decode(response).walk!, SuggestStartTimeRequest.decode(bytes).walk!);
    return 'OK';
  } catch (error) {
    const { code, reason } = ForageError.from(error);
    if (FAULT_CODES.includes(code))
      failures.push(
        `${method.name} with ${faults.join(', ')}: ${String(error)} ${bytes.toString('base64', 0, 600)}`,
      );
    return reason;
  }
}

test('the methods below are all that the protos declare', () => {
  const declared = fromBinary(FileDescriptorSetSchema, DESCRIPTOR_SET)
    .file.filter((file) => file.package === 'forage.v1')
    .flatMap((file) => file.service)
    .flatMap((service) => service.method.map(({ name }) => `/forage.v1.${service.name}/${name}`));
  expect(methods.map(({ path }) => path).sort()).toEqual(declared.sort());
});

test('no damaged address or body crashes the HTTP port', TIMEOUT, async () => {
  const random = new Random(seedFrom(SEED));
  const damaged = (text: string) => mutate(Buffer.from(text), random);
  const statuses = new Set<number>();
  for (let count = 0; count < 5 * REQUEST_COUNT; count++) {
    const { zoom, x, y } = (await requestFor('/GetTile', random)) as Record<string, number>;
    const paths = [
      `tiles/park/${zoom}/${x}/${y}.mvt`,
      `tiles/park/${x % 100}/${y}/${x}.mvt`,
      'settings.json',
      'index.html',
    ];
    const path = paths[count % paths.length];
    const walk = { ...(await requestFor(planWalk.path, random)), duration: '3600s', breaks: [] };
    for (const response of [
      await fetchPath(`/${count % 3 ? damaged(path).toString('latin1', 0, 2000) : path}`),
      await fetchPath(planWalk.path, {
        method: 'POST',
        body: Uint8Array.from(damaged(JSON.stringify(walk))),
      }),
    ]) {
      await response.arrayBuffer();
      statuses.add(response.status);
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
  expect([...statuses].filter((status) => status >= 500)).toEqual([]);
});

test.for(methods)('no random request crashes $path', TIMEOUT, async (method) => {
  const random = new Random(seedFrom(method.path + SEED));
  await reset();
  const logStart = server.log().length;
  const failures: string[] = [];
  const outcomes: Record<string, number> = { OK: 0 };
  const count = REQUEST_COUNT * (SLOW.test(method.name) ? 0.15 : method === planWalk ? 5 : 1);
  for (let sent = 0; sent < count; sent++) {
    const outcome = await sendRandom(method, random, failures);
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    if (outcome === 'OK' && GUIDE_CHANGES.test(method.path)) await sendRandom(planWalk, random, failures);
  }
  const errorsLogged =
    server
      .log()
      .slice(logStart)
      .match(/^.*"level":"(error|fatal)".*/gm) ?? [];
  expect([...failures, ...errorsLogged]).toEqual([]);
  // Requests that are all refused would test only the refusal.
  expect(outcomes).toSatisfy(({ OK }) => OK >= 0.1 * count);
});
