// What could be worked out from answers that name nobody, and what must leave them when it is deleted.
import {
  Audience,
  ErasureServiceDefinition,
  FeedServiceDefinition,
  GapKind,
  GroundServiceDefinition,
  InsightsServiceDefinition,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  ProfilingServiceDefinition,
  SiteServiceDefinition,
} from '@forage/api';
import { Connection } from '@forage/api/client';
import { distanceMeters, LocalFrame } from '@forage/geo';
import { describe, expect, test } from 'vitest';
import { leaksIn, reasonOf, serveCanary, siteId, walk } from './support/canary-server.ts';
import { CANARY, CANARY_YEAR, HOME, park } from './support/canary.ts';

const { reader, owner, taster } = await serveCanary();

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
