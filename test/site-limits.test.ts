import {
  ErasureServiceDefinition,
  FeedServiceDefinition,
  type ForageError,
  InsightsServiceDefinition,
  listAll,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  ProfilingServiceDefinition,
  ROUTES,
  SiteServiceDefinition,
  toDuration,
} from '@forage/api';
import { Connection } from '@forage/api/client';
import { Client, credentials, Metadata } from '@grpc/grpc-js';
import { afterAll, describe, expect, test } from 'vitest';
import { tokensFile } from './support/credentials.ts';
import { serveForage } from './support/forage.ts';
import { buildSite, PATIENCE, plantSite, smallSite } from './support/simulated.ts';

const tokenOf = (name: string) => name.padEnd(20, '0');
const LINES = { owner: 'admin:%', team: 'admin:% sites=ours-*, spare', slow: 'read:% rate=2', app: 'read:%' };
const file = tokensFile(
  Object.entries(LINES)
    .map(([name, line]) => `${name}:${line.replace('%', tokenOf(name))}\n`)
    .join(''),
);
const server = await serveForage({
  env: {
    FORAGE_TOKENS_FILE: file,
    FORAGE_METRICS_PORT: '0',
    FORAGE_HTTP_PORT: '0',
    FORAGE_LOG_LEVEL: 'warn',
  },
});
const [owner, team, slow, app] = Object.keys(LINES).map(
  (name) => new Connection(server.address, { headers: () => ({ authorization: `Bearer ${tokenOf(name)}` }) }),
);
afterAll(async () => {
  for (const connection of [owner, team, slow, app]) connection.close();
  await server.stop();
});

const ours = smallSite({ machineTags: true });
const theirs = smallSite({ seed: 6, machineTags: true, center: { latitude: 10, longitude: 10 } });
const fromOneSource = (site: typeof ours, prefix: string) =>
  Array.from(site.photos(), (photo) => ({ ...photo, photoId: prefix + photo.photoId, source: 'app' }));
const [ourPhotos, theirPhotos] = [fromOneSource(ours, 'o'), fromOneSource(theirs, 'theirs')];
await plantSite(team, 'ours-park', ours, ourPhotos);
await buildSite(team, 'ours-park');

const walk = { duration: toDuration(3600), localStartTime: '2027-05-01T10:00' };
const { userId } = ourPhotos.find((photo) => theirPhotos.some((other) => other.userId === photo.userId))!;
/** All that draws on other sites, as it is answered. */
const comparisons = (forage: Connection, siteId = 'ours-park') =>
  Promise.all([
    forage.to(InsightsServiceDefinition).getCharacter({ siteId }),
    forage.to(InsightsServiceDefinition).listHighlights({ siteId, anywhere: true }),
    forage.to(ProfilingServiceDefinition).matchTaste({ siteId, userId }),
    forage.to(PlannerServiceDefinition).planWalk({ siteId, userId, start: ours.center, ...walk }),
  ]);
const whileAlone = await comparisons(team);
await plantSite(owner, 'theirs', theirs, theirPhotos);
await buildSite(owner, 'theirs');

const reasonOf = (call: Promise<unknown>) =>
  call.then(
    () => 'OK',
    ({ reason }) => reason,
  );
const auditLines = () =>
  server
    .log()
    .split('\n')
    .filter((line) => line.includes('"msg":"audit"'))
    .map((line) => JSON.parse(line));
const stateOfTheirs = () =>
  Promise.all([
    owner.to(SiteServiceDefinition).getSite({ siteId: 'theirs' }),
    listAll(
      (page) => owner.to(PhotoServiceDefinition).listPhotos({ siteId: 'theirs', ...page }),
      (page) => page.photos,
    ),
  ]);

describe('a token that is limited to sites', async () => {
  const before = await stateOfTheirs();
  const methods = ROUTES.flatMap(({ api }) => Object.keys(api.methods).map((name) => ({ api, name })));
  const [photo] = theirPhotos;
  const aimedAtTheirs = (siteId: string) => {
    const fields = { ...walk, siteId, start: theirs.center };
    return {
      ...fields,
      walk: { ...fields, localStartTime: '' },
      site: { siteId, area: { bounds: theirs.bounds } },
      siteIds: ['theirs'],
      date: '2027-05-01',
      photo: { ...photo, location: { latitude: -40, longitude: -40 } },
      photos: [
        { ...photo, photoId: 'new' },
        { ...photo, machineTags: [{ label: 'planted', confidence: 1 }] },
      ],
      withdrawnPhotos: [theirPhotos[1]],
      photoId: photo.photoId,
      userId: photo.userId,
      source: 'app',
    };
  };

  test.each(methods)('learns and changes nothing of another site through $name', async ({ api, name }) => {
    const call = team.to(api)[name];
    const fields = Object.keys(api.methods[name].requestType.create() as object);
    const namesSite = ['siteId', 'site', 'walk'].some((field) => fields.includes(field));
    expect(namesSite && (await reasonOf(call(aimedAtTheirs('theirs'))))).toBe(
      namesSite && 'SITE_NOT_ALLOWED',
    );
    for (const request of [aimedAtTheirs(''), { ...aimedAtTheirs(''), near: theirs.center, pageSize: 1 }]) {
      const answer = await call(request).catch(({ message }: ForageError) => message);
      expect(JSON.stringify(answer, (_, value) => (typeof value === 'bigint' ? 0 : value))).not.toMatch(
        /theirs/,
      );
    }
    expect(await stateOfTheirs()).toEqual(before);
  });

  test('cannot set its site beside another, whether or not that exists', async () => {
    const { compareSites, getReport } = team.to(InsightsServiceDefinition);
    const reasons = [compareSites, getReport].flatMap((call) =>
      ['theirs', 'nowhere', 'ours-park'].map((otherSiteId) =>
        reasonOf(call({ siteId: 'ours-park', otherSiteId })),
      ),
    );
    const expected = ['SITE_NOT_ALLOWED', 'SITE_NOT_ALLOWED', 'OK'];
    expect(await Promise.all(reasons)).toEqual([...expected, ...expected]);
  });

  test('is answered as if the other sites did not exist', async () => {
    const forOwner = await comparisons(owner);
    expect(await comparisons(team)).toEqual(whileAlone);
    for (const index of [0, 1, 2]) expect(forOwner[index]).not.toEqual(whileAlone[index]);
  });

  test('withdraws no photo from an overlapping site, and cannot erase a photographer', async () => {
    await plantSite(team, 'spare', theirs, theirPhotos.slice(0, 5));
    const summary = await team
      .to(PhotoServiceDefinition)
      .importPhotos({ siteId: 'spare', withdrawnPhotos: [photo] });
    expect(summary.leftSiteIds).toEqual(['spare']);
    const erasing = team.to(ErasureServiceDefinition).erasePhotographer({ userId, siteIds: ['spare'] });
    expect(await reasonOf(erasing)).toBe('SITE_NOT_ALLOWED');
    expect(await stateOfTheirs()).toEqual(before);
  });

  test('works with the commands that list sites and delete one', async () => {
    const env = { FORAGE_TOKEN: tokenOf('team') };
    const status = await server.cli.run(['status'], { env });
    expect(status.stdout).toContain('ours-park');
    expect(status.stdout + status.stderr).not.toContain('theirs');
    expect((await server.cli.run(['delete-site', '--site', 'spare', '--yes'], { env })).exitCode).toBe(0);
  });
});

test('a token with a rate is refused beyond it, alone, and a command waits its turn', async () => {
  const burst = (forage: Connection) =>
    Promise.all(Array.from({ length: 40 }, () => reasonOf(forage.to(SiteServiceDefinition).listSites({}))));
  expect(new Set(await burst(slow))).toEqual(new Set(['OK', 'RATE_LIMITED']));
  expect(new Set(await burst(app))).toEqual(new Set(['OK']));
  const input = `${JSON.stringify({ siteId: 'ours-park', start: ours.center, duration: '600s' })}\n`.repeat(
    5,
  );
  const { stdout } = await server.cli.run(['plan', '--requests', '-'], {
    env: { FORAGE_TOKEN: tokenOf('slow') },
    input,
  });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).siteId),
  ).toEqual(Array(5).fill('ours-park'));
});

test('each change writes one audit line, which a refusal does too and a read or a dry run does not', async () => {
  const photo = { ...ourPhotos[0], photoId: 'audited', userId: 'Ada Lovelace' };
  const feed = FeedServiceDefinition;
  const countBefore = await owner
    .to(feed)
    .deletePhoto({ photoId: 'marker' })
    .then(() =>
      expect.poll(() => auditLines().at(-1), PATIENCE).toMatchObject({ caller: 'owner', sites: [] }),
    )
    .then(() => auditLines().length);
  await team.to(PhotoServiceDefinition).importPhotos({ photos: [photo], validateOnly: true });
  await team.to(SiteServiceDefinition).listSites({});
  await team.to(feed).upsertPhoto({ photo });
  await reasonOf(team.to(feed).deletePhoto({ siteId: 'theirs', photoId: 'audited' }));
  await reasonOf(app.to(feed).deletePhoto({ photoId: 'audited' }));
  await reasonOf(owner.to(feed).deletePhoto({ siteId: photo.userId, photoId: 'audited' }));
  const line = (caller: string, method: string, sites: string[], outcome: string) => ({
    level: 'info',
    time: expect.any(String),
    traceId: expect.stringMatching(/^[0-9a-f]{32}$/),
    msg: 'audit',
    method: `forage.v1.FeedService/${method}`,
    caller,
    sites,
    outcome,
  });
  await expect
    .poll(() => auditLines().slice(countBefore), PATIENCE)
    .toEqual([
      line('team', 'UpsertPhoto', ['ours-park'], 'OK'),
      line('team', 'DeletePhoto', ['theirs'], 'SITE_NOT_ALLOWED'),
      line('app', 'DeletePhoto', [], 'SCOPE_MISSING'),
      line('owner', 'DeletePhoto', [], 'INVALID_SITE_ID'),
    ]);
  expect(server.log()).not.toMatch(/Lovelace|audited/);
  expect(await (await fetch(server.metricsUrl!)).text()).toContain(
    'forage_calls_total{caller="app",method="forage.v1.FeedService/DeletePhoto",code="PERMISSION_DENIED"} 1',
  );
});

test.each([
  ['an answer', 'SiteService/ListSites', 'app'],
  ['an error', 'SiteService/GetSite', 'app'],
  ['a refusal', 'SiteService/ListSites', 'nobody'],
])('%s names its trace, over gRPC and HTTP', async (_, method, name) => {
  const traceId = '4bf92f3577b34da6a3ce929d0e0e4736';
  const headers = {
    authorization: `Bearer ${tokenOf(name)}`,
    traceparent: `00-${traceId}-00f067aa0ba902b7-01`,
  };
  const response = await fetch(`${server.mapUrl}forage.v1.${method}`, { method: 'POST', headers });
  expect(response.headers.get('trace-id')).toBe(traceId);

  const client = new Client(server.address, credentials.createInsecure());
  const same = (bytes: Buffer) => bytes;
  const received = await new Promise<Metadata>((resolve) => {
    const metadata = Metadata.fromHttp2Headers(headers);
    client
      .makeUnaryRequest(
        `/forage.v1.${method}`,
        same,
        same,
        Buffer.of(),
        metadata,
        (error) => error && resolve(error.metadata),
      )
      .on('metadata', resolve);
  });
  client.close();
  expect(received.get('trace-id')).toEqual([traceId]);
});

test('a call that takes longer than the limit is logged', async () => {
  const hasty = await serveForage({ env: { FORAGE_SLOW_CALL_SECONDS: '0' } });
  await plantSite(hasty.connection, 'park', ours);
  await hasty.stop();
  expect(hasty.log()).toMatch(
    /ImportPhotos","sites":\["park"\],"outcome":"OK","seconds":[\d.]+,"msg":"slow call"/,
  );
});
