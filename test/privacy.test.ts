// What a `read` token learns. Every method that it may call is found from ROUTES, so a new one is covered too.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  Audience,
  ErasureServiceDefinition,
  FeedServiceDefinition,
  type ForageError,
  GapKind,
  GroundServiceDefinition,
  GuideServiceDefinition,
  InsightMethod,
  InsightsServiceDefinition,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  ProfilingServiceDefinition,
  ROUTES,
  SiteServiceDefinition,
  toDuration,
  VisionServiceDefinition,
} from '@forage/api';
import { Connection } from '@forage/api/client';
import { distanceMeters, LocalFrame } from '@forage/geo';
import sharp from 'sharp';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { CANARY, CANARY_YEAR, HOME, park, plantCanary } from './support/canary.ts';
import { TOKENS, tokensFile } from './support/credentials.ts';
import { scratchFolder, serveForage } from './support/forage.ts';

const TOKEN_BY_SCOPES = { ...TOKENS, 'read,taste': 't'.repeat(20) };
const lines = Object.entries(TOKEN_BY_SCOPES).map(
  ([scopes, token], index) => `app${index}:${scopes}:${token}`,
);
const server = await serveForage({
  env: { FORAGE_TOKENS_FILE: tokensFile(lines.join('\n')), FORAGE_HTTP_PORT: '0' },
});
const connect = (address: string, token: string) =>
  new Connection(address, { headers: () => ({ authorization: `Bearer ${token}` }) });
const [reader, ingester, owner, taster] = Object.values(TOKEN_BY_SCOPES).map((token) =>
  connect(server.address, token),
);
afterAll(async () => {
  for (const connection of [reader, ingester, owner, taster]) connection.close();
  await server.stop();
});
await plantCanary(owner);

const siteId = 'park';
await owner
  .to(GuideServiceDefinition)
  .excludePhotos({ siteId, photoIds: ['canary-excluded'], allowMissing: true });
const walk = { start: park.center, duration: toDuration(3600), localStartTime: '2027-05-01T10:00' };
const reasonOf = (call: Promise<unknown>) =>
  call.then(
    () => 'OK',
    ({ reason }) => reason,
  );

/** A method takes those of the fields that it has. */
const REQUESTS = [
  {},
  { audience: Audience.LOCALS },
  { audience: Audience.TOURISTS, method: InsightMethod.PAPER },
  { method: InsightMethod.PAPER, alternativeCount: 1 },
  { showHidden: true },
  { anywhere: true, near: park.center, dayCount: 2 },
  { modelVersion: 1, version: 1 },
  { pageToken: 'v1-0' },
  { period: { months: [7] } },
  { period: { firstYear: CANARY_YEAR, lastYear: CANARY_YEAR } },
  { siteId: 'diary' },
  { siteId: 'diary', start: HOME },
  { siteId: '', start: HOME },
  { userId: CANARY, photoId: 'canary-home-0' },
].map((variant) => {
  const fields = {
    siteId,
    otherSiteId: siteId,
    version: 2,
    pageSize: 1000,
    interests: ['tower'],
    ...walk,
    ...variant,
  };
  return { ...fields, walk: { ...fields, localStartTime: '' }, date: '2027-05-01' };
});

const METHODS = ROUTES.flatMap(({ api, scopes }) =>
  Object.keys(api.methods)
    .filter((name) => scopes[name]?.includes('read'))
    .map((name) => ({ api, name })),
);
/** No request above suits these. The first two read no site, and thumbnails have a test of their own. */
const NEVER_ANSWERED = ['solveRoute', 'describeImage', 'getThumbnail'];

function leaksIn(answer: unknown): string[] {
  const leaks: string[] = [];
  JSON.stringify(answer, (key, value) => {
    const isOfHome =
      (/^(latitude|north|south)$/.test(key) && Math.abs(value - HOME.latitude) < 0.005) ||
      (/^(longitude|east|west)$/.test(key) && Math.abs(value - HOME.longitude) < 0.005);
    if (isOfHome || (typeof value === 'string' && /canary|diary|user-\d/i.test(value)))
      leaks.push(`${key}: ${value}`);
    return value;
  });
  return leaks;
}

async function answersOf(forage: Connection, { api, name }: (typeof METHODS)[number], requests = REQUESTS) {
  const answers: unknown[] = [];
  let answeredCount = 0;
  for (const request of requests) {
    try {
      answers.push(await forage.to(api)[name](request));
      answeredCount++;
    } catch (error) {
      // An error repeats the site that was asked for.
      const { reason, message } = error as ForageError;
      answers.push(request.siteId === 'diary' ? reason : message);
    }
  }
  return { answers, answeredCount };
}

describe.each(METHODS)('$name', (method) => {
  test('tells a read token nothing of the canary, and no user id', async () => {
    const { answers, answeredCount } = await answersOf(reader, method);
    expect(leaksIn(answers)).toEqual([]);
    expect(answeredCount > 0).toBe(!NEVER_ANSWERED.includes(method.name));
  });

  test('answers for a personal site as for none', async () => {
    const ask = (id: string) =>
      reader
        .to(method.api)
        [method.name]({ ...REQUESTS[0], siteId: id, walk: { ...REQUESTS[0].walk, siteId: id } })
        .catch(({ message }) => message.replaceAll(id, ''));
    expect(await ask('diary')).toEqual(await ask('nowhere'));
  });
});

test.each([
  ['admin', owner],
  ['ingest', ingester],
])('%s sees everything', async (_, forage) => {
  const { sites } = await forage.to(SiteServiceDefinition).listSites({});
  expect(sites.map((site) => site.siteId)).toEqual(['diary', 'park']);
  expect(sites[1].area!.bounds).toMatchObject({ north: HOME.latitude, east: HOME.longitude });
});

test('no method tells a read token of a hidden spot', async () => {
  const { spots } = await owner.to(PlannerServiceDefinition).listSpots({ siteId });
  const { spotId, location } = spots[0];
  const hide = (hidden: boolean) => owner.to(GuideServiceDefinition).editSpot({ siteId, spotId, hidden });
  await hide(true);
  onTestFinished(async () => {
    await hide(false);
  });
  const telling = async (forage: Connection) => {
    const names = [];
    for (const method of METHODS) {
      const text = JSON.stringify(await answersOf(forage, method, [REQUESTS[0], REQUESTS[4]]));
      if (text.includes(`"${spotId}"`) || text.includes(String(location!.latitude))) names.push(method.name);
    }
    return names;
  };
  expect(await telling(reader)).toEqual([]);
  expect(await telling(owner)).toEqual(expect.arrayContaining(['getGuide', 'listSights', 'listSpots']));
});

test('the owner has the whole photo sets, personal versions and personal sites', async () => {
  const { photos } = await owner.to(InsightsServiceDefinition).listHighlights({ siteId });
  expect(photos[0]).toMatchObject({ userId: CANARY, title: 'The canary at home' });
  for (const request of [{ siteId, modelVersion: 1 }, { siteId: 'diary' }]) {
    const { spots } = await owner.to(PlannerServiceDefinition).listSpots(request);
    expect(leaksIn(spots.map(({ location }) => location))).toHaveLength(2);
  }
});

test('the JSON API keeps as much back', async () => {
  const highlightsFor = async (token: string) => {
    const url = new URL('/forage.v1.InsightsService/ListHighlights', server.mapUrl);
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    return (await (await fetch(url, { method: 'POST', headers, body: '{"siteId":"park"}' })).json()).photos;
  };
  const photos = await highlightsFor(TOKENS.read);
  expect([photos[0].authorName, leaksIn(photos)]).toEqual([expect.stringMatching(/^Name/), []]);
  expect((await highlightsFor(TOKENS.admin))[0].userId).toBe(CANARY);
});

test("no search or error measures the distance to a site's outermost photo", async () => {
  const { sites } = await reader.to(SiteServiceDefinition).listSites({ near: HOME, radiusMeters: 1000 });
  expect(sites).toEqual([]);
  const { planWalk } = reader.to(PlannerServiceDefinition);
  expect(await reasonOf(planWalk({ ...walk, start: HOME }))).toBe('NO_SITE_AT_START');
  const start = new LocalFrame(HOME).pointAt(0, 9000);
  expect(await reasonOf(planWalk({ ...walk, siteId, start }))).toBe('START_TOO_FAR');
});

test('the density lies where it did, from another origin', async () => {
  const { origin, grids } = (await reader.to(GroundServiceDefinition).getGround({ siteId })).density!;
  const [{ cellMeters, columns, rows, photographerCounts }] = grids;
  const cell = photographerCounts.indexOf(Math.max(...photographerCounts));
  const center = new LocalFrame(origin!).pointAt(
    (columns[cell] + 0.5) * cellMeters,
    (rows[cell] + 0.5) * cellMeters,
  );
  expect(Math.min(...park.spots.map(({ location }) => distanceMeters(location, center)))).toBeLessThan(
    cellMeters,
  );
});

test("an audience's highlights do not tell who belongs to it", async () => {
  const request = { siteId, audience: Audience.LOCALS, pageSize: 200 };
  const [shown, own] = await Promise.all(
    [reader, owner].map((forage) => forage.to(InsightsServiceDefinition).listHighlights(request)),
  );
  const everyone = await reader.to(InsightsServiceDefinition).listHighlights({ siteId, pageSize: 200 });
  const namesIn = ({ photos }: typeof shown) => new Set(photos.map(({ authorName }) => authorName));
  expect(namesIn(shown)).toEqual(namesIn(everyone));
  expect(namesIn(own).size).toBeLessThan(namesIn(shown).size);
  expect(shown.gaps).toContainEqual(expect.objectContaining({ kind: GapKind.AUDIENCE_WITHHELD }));
});

describe('a period', () => {
  const [insights, whole] = [reader, owner].map((forage) => forage.to(InsightsServiceDefinition));
  const ask = (fields: object) =>
    Promise.all(
      [insights.getCharacter, insights.compareAudiences, insights.compareSites, insights.getReport].map(
        (call) =>
          call({ siteId, otherSiteId: siteId, ...fields }).then(
            () => 'OK',
            ({ reason, message }) => `${reason}: ${message}`,
          ),
      ),
    );

  test.each([{ months: [6, 7] }, { firstYear: 2019 }, { months: [7], firstYear: 2020, lastYear: 2020 }])(
    '%j could differ from another by one person, and is refused',
    async (period) =>
      expect(await ask({ period })).toEqual(Array(4).fill(expect.stringMatching(/^SCOPE_MISSING/))),
  );

  test("that holds one person's photos is refused like one that holds none", async () => {
    const [alone, empty] = [CANARY_YEAR, 1990].map((year) => ({
      period: { firstYear: year, lastYear: year },
    }));
    expect((await whole.compareAudiences({ siteId, ...alone })).photographers).toMatchObject({
      localCount: 1,
      touristCount: 0,
    });
    expect(await ask(alone)).toEqual(Array(4).fill(expect.stringMatching(/^PERIOD_WITHHELD/)));
    expect(await ask(alone)).toEqual(await ask(empty));
    const yearsOf = async (api: typeof whole) =>
      (await api.compareAudiences({ siteId })).years.map(({ number }) => number);
    expect(
      [await yearsOf(whole), await yearsOf(insights)].map((years) => years.includes(CANARY_YEAR)),
    ).toEqual([true, false]);
  });

  test('gives counts only in fives', async () => {
    const year = (await insights.compareAudiences({ siteId })).years.at(-2)!.number;
    const request = { siteId, period: { firstYear: year, lastYear: year } };
    expect((await insights.getCharacter(request)).concepts).not.toEqual([]);
    const counts: number[] = [];
    JSON.stringify(
      [await insights.getCharacter(request), await insights.compareAudiences(request)],
      (key, value) =>
        /^(local|tourist|unknown|photo|photographer)Count$/.test(key) ? counts.push(value) : value,
    );
    expect([counts.filter(Boolean).length > 20, counts.filter((count) => count % 5)]).toEqual([true, []]);
  });
});

test('a personal site cannot be the other site of a comparison', async () => {
  const { compareSites, getReport } = reader.to(InsightsServiceDefinition);
  for (const call of [compareSites, getReport])
    expect(await reasonOf(call({ siteId, otherSiteId: 'diary' }))).toBe('SITE_NOT_FOUND');
});

test('naming a photographer takes the scope taste, whether or not they are known', async () => {
  const reasonsFor = (forage: Connection, fields: object) =>
    Promise.all(
      [
        forage.to(ProfilingServiceDefinition).matchTaste({ siteId, ...fields }),
        forage.to(PlannerServiceDefinition).planWalk({ ...walk, ...fields }),
        forage
          .to(PlannerServiceDefinition)
          .suggestStartTime({ walk: { ...walk, localStartTime: '', ...fields }, date: '2027-05-01' }),
      ].map(reasonOf),
    );
  const [{ userId }] = park.photographers;
  for (const id of [userId, 'nobody'])
    expect(await reasonsFor(reader, { userId: id })).toEqual(Array(3).fill('SCOPE_MISSING'));
  expect(await reasonsFor(reader, { interests: ['tower'] })).toEqual(Array(3).fill('OK'));
  const personal = await taster.to(PlannerServiceDefinition).planWalk({ ...walk, userId });
  expect([personal.taste!.photoCount > 0, leaksIn(personal)]).toEqual([true, []]);
});

test('a read token gets the pixels of featured photos alone', async () => {
  const { answers } = await answersOf(reader, { api: PlannerServiceDefinition, name: 'listSpots' });
  const featured = (await reader.to(PlannerServiceDefinition).listSpots({ siteId })).spots[0].photos[0]
    .photoId;
  const shown = JSON.stringify([
    answers,
    (await answersOf(reader, { api: InsightsServiceDefinition, name: 'listHighlights' })).answers,
    await reader.to(ProfilingServiceDefinition).listTopics({ siteId }),
  ]);
  const other = [...park.photos()].find(({ photoId }) => !shown.includes(`"${photoId}"`))!.photoId;
  const photoIds = [featured, other, 'canary-home-0'];
  const create = { width: 64, height: 64, channels: 3, background: 'green' } as const;
  const content = await sharp({ create }).jpeg().toBuffer();
  await owner
    .to(VisionServiceDefinition)
    .uploadImages({ siteId, images: photoIds.map((photoId) => ({ photoId, content })) });
  const reasonsFor = (forage: Connection) =>
    Promise.all(
      [...photoIds, 'none'].map((photoId) =>
        reasonOf(forage.to(VisionServiceDefinition).getThumbnail({ siteId, photoId })),
      ),
    );
  expect(await reasonsFor(reader)).toEqual(['OK', ...Array(3).fill('PHOTO_NOT_FEATURED')]);
  expect(await reasonsFor(owner)).toEqual(['OK', 'OK', 'OK', 'IMAGE_NOT_FOUND']);
});

test.each(['deleted', 'withdrawn'])(
  'a photo that is %s leaves every answer at once, and another takes its place',
  async (how) => {
    const { listSpots, planWalk } = owner.to(PlannerServiceDefinition);
    const [{ photoId, userId, spotId }] = (await planWalk({ ...walk, siteId })).stops[0].photos;
    const isShown = async () =>
      JSON.stringify([
        await listSpots({ siteId }),
        await planWalk({ ...walk, siteId }),
        await owner.to(InsightsServiceDefinition).listHighlights({ siteId, pageSize: 200 }),
        await owner.to(ProfilingServiceDefinition).listTopics({ siteId }),
      ]).includes(`"${photoId}"`);
    expect(await isShown()).toBe(true);
    await (how === 'deleted'
      ? owner.to(FeedServiceDefinition).deletePhoto({ siteId, photoId })
      : owner.to(PhotoServiceDefinition).importPhotos({ siteId, withdrawnPhotos: [{ photoId, userId }] }));
    expect(await isShown()).toBe(false);
    expect((await listSpots({ siteId })).spots.find((spot) => spot.spotId === spotId)!.photos).toHaveLength(
      3,
    );
  },
);

test("an erasure takes a person's position out of the stored area", async () => {
  await owner.to(ErasureServiceDefinition).erasePhotographer({ userId: CANARY });
  const areaOf = async () => (await owner.to(SiteServiceDefinition).getSite({ siteId })).area!;
  await expect.poll(async () => leaksIn((await areaOf()).bounds), { timeout: 30_000 }).toEqual([]);
  expect(distanceMeters((await areaOf()).anchor!, HOME)).toBeGreaterThan(100);
});

test('a version that release 0.1.0 stored gives no user id, and no deleted photo', async () => {
  const data = scratchFolder();
  const released = readFileSync(new URL('release/data/0.1.0.sqlite.gz', import.meta.url));
  writeFileSync(join(data, 'forage.sqlite'), gunzipSync(released));
  const old = await serveForage({ data, env: { FORAGE_TOKENS_FILE: tokensFile() } });
  const [oldReader, oldOwner] = [TOKENS.read, TOKENS.admin].map((token) => connect(old.address, token));
  onTestFinished(async () => {
    for (const connection of [oldReader, oldOwner]) connection.close();
    await old.stop();
  });
  const { spots } = await oldOwner.to(PlannerServiceDefinition).listSpots({ siteId: 'garden' });
  const [{ photoId }, { photoId: keptId }] = spots[0].photos;
  await oldOwner.to(FeedServiceDefinition).deletePhoto({ siteId: 'garden', photoId });

  const requests = REQUESTS.slice(0, 5).map((request) => ({
    ...request,
    siteId: 'garden',
    otherSiteId: 'garden',
    version: 1,
  }));
  const answers = [];
  for (const method of METHODS) answers.push(await answersOf(oldReader, method, requests));
  expect(leaksIn(answers)).toEqual([]);
  expect([photoId, keptId].map((id) => JSON.stringify(answers).includes(`"${id}"`))).toEqual([false, true]);
});
