import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { GuideServiceDefinition, MAX_REQUEST_BYTES, methodPath, ROUTES } from '@forage/api';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { authority, TOKENS, tokensFile } from './support/credentials.ts';
import { runForage, scratchFolder, serveForage } from './support/forage.ts';
import { buildSite, PATIENCE, plantSite, smallSite } from './support/simulated.ts';

const LIST_SITES = 'forage.v1.SiteService/ListSites';
const PLAN_WALK = 'forage.v1.PlannerService/PlanWalk';

const site = smallSite();
const WALK = { siteId: 'park', start: site.center, localStartTime: '2027-05-01T09:30', duration: '3600s' };
const server = await serveForage({ args: ['--metrics-port', '0'] });

beforeAll(async () => {
  await plantSite(server.connection, 'park', site);
  await buildSite(server.connection, 'park');
});

/** Through node:http, which lets a test set Host and give certificates. */
async function post({ mapUrl }, path: string, body: object | string = {}, options = {}) {
  const url = new URL(path, mapUrl);
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method: 'POST',
    agent: false,
    ...options,
  });
  const [response] = await once(
    request.end(typeof body === 'string' ? body : JSON.stringify(body)),
    'response',
  );
  const certificate = response.socket.getPeerCertificate?.().subject.CN;
  return { status: response.statusCode, json: JSON.parse(await text(response)), certificate };
}

const refusal = ({ status, json }) => [status, json.error?.reason];

async function anotherServer(options) {
  const started = await serveForage(options);
  onTestFinished(() => started.stop());
  return started;
}

test('a walk over HTTP is the walk over gRPC, and is counted', async () => {
  const { status, json } = await post(server, PLAN_WALK, WALK);
  const from = `--from=${site.center.latitude},${site.center.longitude}`;
  expect(status).toBe(200);
  expect(json.stops.length).toBeGreaterThan(3);
  expect(json).toEqual(
    await server.cli.json('plan', '--site', 'park', from, '--at', WALK.localStartTime, '--for', '1h'),
  );
  expect(await (await fetch(server.metricsUrl!)).text()).toContain(
    `forage_http_call_seconds_count{method="${PLAN_WALK}",code="OK"} 1`,
  );
});

test('every method has a path, and none crashes on an empty request', async () => {
  for (const { api } of ROUTES) {
    for (const { name } of Object.values(api.methods)) {
      const { status, json } = await post(server, methodPath(api, name), '');
      expect([name, status]).toEqual([name, expect.toBeOneOf([200, 400, 404])]);
      expect(json.error?.reason).not.toBe('METHOD_NOT_FOUND');
    }
  }
});

test('an error has the usual status, and the code, reason and field that gRPC gives', async () => {
  const { status, json } = await post(server, PLAN_WALK, { ...WALK, duration: '1s' });
  expect([status, json.error]).toEqual([
    400,
    {
      code: 3,
      status: 'INVALID_ARGUMENT',
      reason: 'INVALID_DURATION',
      message: expect.any(String),
      field: 'duration',
    },
  ]);
  expect(refusal(await post(server, PLAN_WALK, { ...WALK, siteId: 'none' }))).toEqual([
    404,
    'SITE_NOT_FOUND',
  ]);
  expect(refusal(await post(server, 'forage.v1.PlannerService/Fly'))).toEqual([404, 'METHOD_NOT_FOUND']);
  expect(refusal(await post(server, LIST_SITES, '', { method: 'GET' }))).toEqual([405, 'POST_REQUIRED']);
  expect(refusal(await post(server, '', '', { method: 'GET', path: '/../forage.js' }))).toEqual([
    404,
    'PAGE_NOT_FOUND',
  ]);
  for (const body of ['{"siteId":', '{"site":"park"}', '[]', '['.repeat(100_000)])
    expect(refusal(await post(server, PLAN_WALK, body))).toEqual([400, 'INVALID_JSON']);
  expect((await post(server, LIST_SITES, '\uFEFF{}\r\n')).status).toBe(200);
});

test('a body past the limit is refused, whether or not it says how long it is', async () => {
  const bytes = new Blob([new Uint8Array(MAX_REQUEST_BYTES + 1)]);
  for (const body of [bytes, bytes.stream()]) {
    const response = await fetch(server.mapUrl + LIST_SITES, { method: 'POST', body, duplex: 'half' });
    expect([response.status, (await response.json()).error.reason]).toEqual([413, 'REQUEST_TOO_LARGE']);
  }
});

test('without tokens it answers only to its own host name and origin', async () => {
  const { origin, port } = new URL(server.mapUrl!);
  const outcome = async (headers) => refusal(await post(server, LIST_SITES, {}, { headers }));
  expect(await outcome({ origin })).toEqual([200, undefined]);
  expect(await outcome({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toEqual([
    200,
    undefined,
  ]);
  for (const host of [`example.org:${port}`, '127.0.0.1.example.org', 'not a host'])
    expect(await outcome({ host })).toEqual([403, 'HOST_NOT_ALLOWED']);
  for (const other of ['https://example.org', 'http://127.0.0.1:1', 'null'])
    expect(await outcome({ origin: other })).toEqual([403, 'ORIGIN_NOT_ALLOWED']);
});

test('the page has a content security policy, and is sent again only when it has changed', async () => {
  const { headers } = await fetch(server.mapUrl!);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|http/);
  expect((await fetch(server.mapUrl!, { headers: { 'if-none-match': headers.get('etag')! } })).status).toBe(
    304,
  );
});

test('the ground has the density, and follows the ways as they change', async () => {
  const ground = async () =>
    (await post(server, 'forage.v1.GroundService/GetGround', { siteId: 'park' })).json;
  const { density, pathPolylines } = await ground();
  expect(Math.min(...density.grids.flatMap((grid) => grid.photographerCounts))).toBe(3);
  expect(pathPolylines).toBeUndefined();

  const { latitude, longitude } = site.center;
  const points = [site.center, { latitude: latitude + 0.001, longitude }];
  const ways = [{ points }, { points, steps: true }, { points, tunnel: true }];
  await server.connection.to(GuideServiceDefinition).setWays({ siteId: 'park', ways: { ways } });
  // In the polyline format, a step of 1,000 millionths north and none east.
  const line = expect.stringMatching(/.+o\}@\?$/);
  expect(await ground()).toMatchObject({ pathPolylines: [line], stepsPolylines: [line] });
});

test("a gateway takes the same tokens, under any host name, and passes its caller's on", async () => {
  const env = { FORAGE_TOKENS_FILE: tokensFile() };
  const { address } = await anotherServer({ env });
  const gateway = await anotherServer({
    args: ['--role', 'gateway'],
    env: { ...env, FORAGE_INGESTION_ADDRESS: address },
  });
  const outcome = async (path: string, token?: string, body = {}) =>
    refusal(
      await post(gateway, path, body, {
        headers: { host: 'forage.example.org', ...(token && { authorization: `Bearer ${token}` }) },
      }),
    );
  const create = [
    'forage.v1.SiteService/CreateSite',
    { site: { siteId: 'new', area: { bounds: site.bounds } } },
  ] as const;

  expect(await outcome(LIST_SITES)).toEqual([401, 'TOKEN_MISSING']);
  expect(await outcome(LIST_SITES, 'x'.repeat(20))).toEqual([401, 'TOKEN_UNKNOWN']);
  expect(await outcome(LIST_SITES, TOKENS.read)).toEqual([200, undefined]);
  expect(await outcome(create[0], TOKENS.read, create[1])).toEqual([403, 'SCOPE_MISSING']);
  expect(await outcome(create[0], TOKENS.ingest, create[1])).toEqual([200, undefined]);
  expect(await outcome(PLAN_WALK, TOKENS.read, WALK)).toEqual([503, 'ADDRESS_NOT_SET']);
});

test("it has the gRPC port's certificate, rotates it, and can demand the caller's", async () => {
  const { ca, issue } = authority();
  const [first, second, caller] = ['first', 'second', 'caller'].map(issue);
  const secured = await anotherServer({
    env: {
      FORAGE_TLS_CA_FILE: ca,
      FORAGE_TLS_CERT_FILE: first.cert,
      FORAGE_TLS_KEY_FILE: first.key,
      FORAGE_TLS_REQUIRE_CLIENT_CERT: 'true',
    },
  });
  const anonymous = { ca: readFileSync(ca), servername: 'localhost' };
  const known = { ...anonymous, cert: readFileSync(caller.cert), key: readFileSync(caller.key) };

  expect(await post(secured, LIST_SITES, {}, known)).toMatchObject({ status: 200, certificate: 'first' });
  await expect(post(secured, LIST_SITES, {}, anonymous)).rejects.toThrow(
    /certificate required|hang up|ECONNRESET/,
  );
  copyFileSync(second.cert, first.cert);
  copyFileSync(second.key, first.key);
  await expect
    .poll(async () => (await post(secured, LIST_SITES, {}, known)).certificate, PATIENCE)
    .toBe('second');
  await expect(post(secured, LIST_SITES, {}, anonymous)).rejects.toThrow(
    /certificate required|hang up|ECONNRESET/,
  );
});

test('a port that was asked for and is taken, or a base map without its credit, gets one sentence', async () => {
  const serve = async (args: string[], env = {}) =>
    (
      await runForage(['serve', '--port', '0', '--data', scratchFolder(), ...args], {
        env: { ...env, FORAGE_LOG_LEVEL: 'error' },
      })
    ).stderr;
  expect(await serve(['--http-port', new URL(server.mapUrl!).port])).toMatch(
    /^forage: .*PORT_UNAVAILABLE\]\n$/,
  );
  expect(await serve([], { FORAGE_MAP_TILES_URL: 'http://127.0.0.1:1/{z}/{x}/{y}.png' })).toMatch(
    /^forage: .*FORAGE_MAP_ATTRIBUTION.*\n$/,
  );
});

test('SIGTERM lets a call in flight finish', async () => {
  const request = http.request(server.mapUrl + PLAN_WALK, {
    method: 'POST',
    headers: { expect: '100-continue' },
  });
  await once(request, 'continue');
  const stopped = server.stop();
  await expect.poll(() => post(server, LIST_SITES).catch(({ code }) => code), PATIENCE).toBe('ECONNREFUSED');
  const [response] = await once(request.end(JSON.stringify(WALK)), 'response');
  expect(response.statusCode).toBe(200);
  expect(await stopped).toBe(0);
});
