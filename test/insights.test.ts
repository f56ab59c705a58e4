import {
  Audience,
  GapKind,
  InsightMethod,
  InsightsServiceDefinition,
  pages,
  ErasureServiceDefinition,
  PlannerServiceDefinition,
  SiteServiceDefinition,
  Strategy,
  toDuration,
  type Walk,
} from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { THEMES } from '@forage/simulator';
import { beforeAll, describe, expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { sharedData } from './support/shared-data.ts';
import { plantSite, smallSite } from './support/simulated.ts';

const server = await serveForage();
const { connection, cli } = server;
const insights = connection.to(InsightsServiceDefinition);
const planner = connection.to(PlannerServiceDefinition);
const site = smallSite({ photoCount: 6000, spotCount: 24 });
const siteId = 'park';
const tagsOf = (kind: string) =>
  THEMES.filter(({ favoredBy }) => favoredBy === kind).flatMap(({ tags }) => tags);
const labelsOf = (concepts: { label: string }[]) => concepts.map(({ label }) => label);
const planted = (kind: string) =>
  site.photographers.filter((person) => person.kind === kind).map(({ userId }) => userId);

const meanLocalShare = ({ stops }: Walk) =>
  stops.reduce((sum, { localShare }) => sum + localShare! / stops.length, 0);

beforeAll(async () => {
  const credited = [...site.photos()].map((photo) => ({
    ...photo,
    title: `Title of ${photo.photoId}\u001B[31m`,
    authorName: `Author ${photo.userId}`,
    license: 'CC BY 4.0',
    pageUrl: `https://photos.example/${photo.photoId}`,
  }));
  await plantSite(connection, siteId, site, credited);
  await cli.ok('build', '--site', siteId);
});

describe('on a simulated site', () => {
  test('forage character finds the planted locals and their subjects', async () => {
    const character = await cli.json('character', '--site', siteId, '--count', '3');
    expect(character).toMatchObject({
      localCount: planted('local').length,
      touristCount: planted('tourist').length,
    });
    expect(tagsOf('local')).toEqual(expect.arrayContaining(labelsOf(character.localConcepts)));
    expect(tagsOf('tourist')).toEqual(expect.arrayContaining(labelsOf(character.touristConcepts)));
    expect([character.localConcepts.length, character.touristConcepts.length]).toEqual([3, 3]);
  });

  test("forage highlights lists twenty of an audience's photos, with credit", async () => {
    const { photos } = await cli.json('highlights', '--site', siteId, '--audience', 'locals');
    expect(photos).toHaveLength(20);
    for (const { photoId, userId, authorName, license, pageUrl } of photos) {
      expect(planted('local')).toContain(userId);
      expect([authorName, license, pageUrl]).toEqual([
        `Author ${userId}`,
        'CC BY 4.0',
        `https://photos.example/${photoId}`,
      ]);
    }
    const table = await cli.ok('highlights', '--site', siteId, '--audience', 'locals');
    expect(table).toContain(photos[0].pageUrl);
    expect(table).not.toContain('\u001B');
  });

  test('pages join up to the whole list', async () => {
    const paged: unknown[][] = [[], []];
    for await (const page of pages((paging) =>
      insights.listHighlights({ siteId, ...paging, pageSize: 70 }),
    )) {
      paged[0].push(...page.photos);
    }
    for await (const page of pages((paging) => insights.getCharacter({ siteId, ...paging, pageSize: 7 }))) {
      paged[1].push(...page.concepts);
    }
    expect(paged).toEqual([
      (await insights.listHighlights({ siteId, pageSize: 1000 })).photos,
      (await insights.getCharacter({ siteId, pageSize: 1000 })).concepts,
    ]);
    expect(paged[0]).toHaveLength(200);
  });

  test('an attraction takes its locals from the enclosing site', async () => {
    const [{ location }] = site.spots;
    const [west, south] = [location.longitude - 0.0005, location.latitude - 0.0003];
    const bounds = { west, south, east: west + 0.001, north: south + 0.0006 };
    await plantSite(connection, 'corner', { ...site, bounds });
    await cli.ok('build', '--site', 'corner');
    const character = await insights.getCharacter({ siteId: 'corner' });
    const visitors = new Set(
      (await cli.ok('photos', '--site', 'corner'))
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).userId),
    );
    expect(character).toMatchObject({
      enclosingSiteId: siteId,
      localCount: planted('local').filter((userId) => visitors.has(userId)).length,
      otherSiteCount: 0,
    });
    const alone = await insights.getCharacter({ siteId: 'corner', method: InsightMethod.PAPER });
    expect(alone.localCount).toBeLessThan(character.localCount!);
  });

  test('publishing another site changes the contrast without a rebuild', async () => {
    const before = await insights.getCharacter({ siteId });
    const common = before.concepts[0].label;
    const other = smallSite({ seed: 9, center: { latitude: 48, longitude: 2 } });
    const photos = [...other.photos()].map((photo) => ({ ...photo, tags: [common], viewCount: 1e6 }));
    await plantSite(connection, 'other', other, photos);
    await cli.ok('build', '--site', 'other');
    const after = await insights.getCharacter({ siteId });
    expect(after).toMatchObject({ modelVersion: before.modelVersion, otherSiteCount: 1 });
    expect(labelsOf(after.concepts).slice(0, 5)).not.toContain(common);
  });

  test.each([
    [{ siteId: 'nowhere' }, 'SITE_NOT_FOUND'],
    [{ siteId: 'empty' }, 'SITE_NOT_BUILT'],
    [{ modelVersion: 99 }, 'VERSION_NOT_FOUND'],
    [{ method: 7 }, 'INVALID_METHOD'],
    [{ audience: 7 }, 'INVALID_AUDIENCE'],
    [{ audience: Audience.LOCALS, anywhere: true }, 'INVALID_AUDIENCE'],
    [{ pageToken: 'x' }, 'INVALID_PAGE_TOKEN'],
  ])('%j is refused with %s', async (fields, reason) => {
    if (reason === 'SITE_NOT_BUILT') {
      await connection
        .to(SiteServiceDefinition)
        .createSite({ site: { siteId: 'empty', area: { bounds: site.bounds } } });
    }
    await expect(insights.listHighlights({ siteId, ...fields })).rejects.toMatchObject({ reason });
  });

  const walkOf = (audience: Audience, strategy = Strategy.OPTIMAL) =>
    planner.planWalk({
      siteId,
      start: site.center,
      localStartTime: '2027-05-01T10:00',
      duration: toDuration(2400),
      audience,
      strategy,
    });

  test.each([Strategy.OPTIMAL, Strategy.PAPER])(
    'strategy %i walks where each audience goes',
    async (strategy) => {
      const [locals, tourists] = await Promise.all(
        [Audience.LOCALS, Audience.TOURISTS].map((each) => walkOf(each, strategy)),
      );
      expect([locals.audience, tourists.audience]).toEqual([Audience.LOCALS, Audience.TOURISTS]);
      expect(meanLocalShare(locals)).toBeGreaterThan(meanLocalShare(tourists));
    },
  );

  test("a stop carries its planted subject as its name, and credited photos; an operator's name wins", async () => {
    const [stop] = (await walkOf(Audience.LOCALS)).stops;
    const [truth] = site.spots.toSorted(
      (a, b) => distanceMeters(a.location, stop.location!) - distanceMeters(b.location, stop.location!),
    );
    expect(truth.tags).toEqual(expect.arrayContaining(stop.displayName.toLowerCase().split(', ')));
    expect(stop.photos.map(({ license, spotId }) => [license, spotId])).toEqual(
      Array(3).fill(['CC BY 4.0', stop.spotId]),
    );
    await cli.ok('edit-spot', stop.spotId, '--site', siteId, '--name', 'The Old Oak');
    await expect
      .poll(async () => (await walkOf(Audience.LOCALS)).stops[0])
      .toMatchObject({ displayName: 'The Old Oak', concepts: stop.concepts });
  });

  test('an erased photographer leaves every answer at once', async () => {
    const before = await insights.getCharacter({ siteId });
    const { userId } = (await planner.listSpots({ siteId })).spots[0].photos[0];
    const answers = async () =>
      [
        await planner.listSpots({ siteId }),
        await insights.listHighlights({ siteId, pageSize: 200 }),

        await walkOf(Audience.UNSPECIFIED),
      ].map((answer) => JSON.stringify(answer).includes(userId));
    expect(await answers()).toEqual([true, true, true]);
    await connection.to(ErasureServiceDefinition).erasePhotographer({ userId, siteIds: [siteId] });
    const after = await insights.getCharacter({ siteId });
    expect(after.localCount! + after.touristCount!).toBe(before.localCount! + before.touristCount! - 1);
    expect(await answers()).toEqual([false, false, false]);
  });
});

describe('on real photos', () => {
  const build = async (id: string, path: string) => {
    await cli.ok('import', path, '--site', id);
    await cli.ok('build', '--site', id);
  };
  const kindsOf = ({ gaps }: { gaps: { kind: GapKind }[] }) => gaps.map(({ kind }) => kind);

  test("Dresden's tourists see its monuments, and its locals its seasons", async (context) => {
    await build('dresden', sharedData(context, 'photos/dresden.csv'));
    const { localConcepts, touristConcepts, concepts } = await insights.getCharacter({ siteId: 'dresden' });
    expect(labelsOf(touristConcepts).slice(0, 5)).toEqual(
      expect.arrayContaining(['frauenkirche', 'zwinger', 'semperoper']),
    );
    expect(labelsOf(localConcepts)).toEqual(expect.arrayContaining(['herbst', 'schnee', 'elbwiesen']));
    const whole = await insights.getCharacter({ siteId: 'dresden', pageSize: 1000 });
    expect(labelsOf(whole.touristConcepts)).not.toContain('bridge');
    const all = labelsOf([...localConcepts, ...touristConcepts, ...concepts]);
    expect(all.filter((label) => /dresd|germany|sachsen|saxony|\d/.test(label))).toEqual([]);

    const walk = (audience: string) =>
      cli.json(
        'plan',
        '--site',
        'dresden',
        '--from',
        '51.0575,13.7425',
        '--at',
        '2027-05-01T10:00',
        '--for',
        '3h',
        '--audience',
        audience,
      );
    const [locals, tourists] = [await walk('locals'), await walk('tourists')];
    const namesOf = ({ stops }: Walk) => stops.map(({ displayName }) => displayName).join();
    for (const sight of ['Frauenkirche', 'Zwinger', 'Semperoper']) expect(namesOf(tourists)).toContain(sight);
    expect(namesOf(locals)).toMatch(/Neustadt|Albertplatz|Kunsthofpassage/);
    expect(meanLocalShare(locals)).toBeGreaterThan(1.5 * meanLocalShare(tourists));
  });

  test('the Merlion has favourites and no tags', async (context) => {
    await build('merlion', sharedData(context, 'photos/merlion.csv'));
    const request = { siteId: 'merlion', audience: Audience.TOURISTS, method: InsightMethod.PAPER };
    const highlights = await insights.listHighlights(request);
    expect([highlights.photos.length, highlights.method]).toEqual([20, InsightMethod.PAPER]);
    expect(kindsOf(highlights)).toEqual([GapKind.NO_CONCEPTS]);
  });

  test('Mesa Verde has tags and no capture times', async (context) => {
    await build('mesa-verde', sharedData(context, 'photos/mesa-verde.csv'));
    const character = await cli.json('character', '--site', 'mesa-verde');
    expect(character).toMatchObject({
      localCount: 0,
      touristCount: 0,
      gaps: [{ kind: 'GAP_KIND_NO_DATES' }],
    });
    expect(character.concepts[0].label).toBe('cliffpalace');
    const highlights = await insights.listHighlights({ siteId: 'mesa-verde', method: InsightMethod.PAPER });
    expect([highlights.photos.length, highlights.method]).toEqual([20, InsightMethod.CONTRAST]);
    expect(kindsOf(highlights)).toEqual([GapKind.NO_FAVORITES]);
    const walk = await cli.ok(
      'plan',
      '--site',
      'mesa-verde',
      '--from',
      '37.1668,-108.4731',
      '--for',
      '1h',
      '--audience',
      'locals',
    );
    expect(walk).toMatch(/Cliff Palace[^]*This is everyone's walk/);
  });
});
