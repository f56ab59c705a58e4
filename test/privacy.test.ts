// What a `read` token learns. Every method that it may call is found from ROUTES, so a new one is covered too.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  Audience,
  FeedServiceDefinition,
  type ForageError,
  GuideServiceDefinition,
  InsightMethod,
  InsightsServiceDefinition,
  PlannerServiceDefinition,
  ProfilingServiceDefinition,
  ROUTES,
  SiteServiceDefinition,
  VisionServiceDefinition,
} from '@forage/api';
import { Connection } from '@forage/api/client';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, leaksIn, reasonOf, serveCanary, siteId, walk } from './support/canary-server.ts';
import { CANARY, CANARY_YEAR, HOME, park } from './support/canary.ts';
import { TOKENS, tokensFile } from './support/credentials.ts';
import { scratchFolder, serveForage } from './support/forage.ts';

const { server, reader, ingester, owner } = await serveCanary();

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
