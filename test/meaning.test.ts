// Tags and interests with the real text model, which every other test turns off.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  NoticeKind,
  Photo,
  PlannerServiceDefinition,
  ProfilingServiceDefinition,
  ReasonKind,
  toDuration,
  VisionServiceDefinition,
} from '@forage/api';
import { Catalog } from '@forage/catalog';
import { distanceMeters } from '@forage/geo';
import { PLATFORM_SETTINGS, readConfig } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { scratchFolder, serveForage } from './support/forage.ts';
import { sharedData } from './support/shared-data.ts';
import { plantSite, smallSite } from './support/simulated.ts';

const WITH_MODEL = { FORAGE_TEXT_MODEL: 'multilingual-minilm' };
const site = smallSite();
const SUBJECTS = [
  ['kirche', 'church'],
  ['weihnachtsmarkt', 'weihnachtsmarkt'],
  ['baum', 'tree'],
  ['parkplatz', 'park'],
  ['aussicht', 'werbung'],
];
const subjectAt = (location: Photo['location']) =>
  site.spots.findIndex((spot) => distanceMeters(spot.location, location!) < 30) % SUBJECTS.length;
/** Half of the photographers tag in German, and nobody in both languages. */
const photos = [...site.photos()].map((photo) => {
  const tag = SUBJECTS[subjectAt(photo.location)]?.[photo.userId.charCodeAt(photo.userId.length - 1) % 2];
  return Photo.create({ ...photo, tags: tag ? [tag] : [], machineTags: [] });
});

const server = await serveForage({ env: { ...WITH_MODEL, FORAGE_PLANNER_TASTE_SECONDS: '60' } });
const basisOf = async (siteId: string, interests: string[], { connection } = server) =>
  (await connection.to(ProfilingServiceDefinition).matchTaste({ siteId, interests }, { timeoutMs: 100_000 }))
    .basis!;

describe('with the model', () => {
  beforeAll(async () => {
    await plantSite(server.connection, 'town', site, photos);
    await server.cli.ok('build', '--site', 'town');
  }, 600_000);

  test('translations are one concept, and words that only look alike to the model are not', async () => {
    const { matches } = await basisOf('town', SUBJECTS.flat());
    const [kirche, church, , , baum, tree, ...others] = matches.map(({ concepts }) => concepts[0]);
    expect([kirche, baum]).toEqual([church, tree]);
    expect(others).toEqual(['parkplatz', 'park', 'aussicht', 'werbung']);
  });

  test.each(['christmas market', 'marché de Noël', 'クリスマスマーケット'])(
    'a walk for "%s" says what it matched, and which stops show it',
    async (interest) => {
      const walk = await server.connection.to(PlannerServiceDefinition).planWalk({
        siteId: 'town',
        start: site.center,
        localStartTime: '2027-12-10T10:00',
        duration: toDuration(7200),
        interests: [interest, 'asdfghjkl'],
      });
      expect(walk.taste).toMatchObject({
        matches: [{ interest, concepts: ['weihnachtsmarkt'] }],
        unknownInterests: ['asdfghjkl'],
        spellingOnly: false,
      });
      const suited = walk.stops.filter(({ visitReason }) => visitReason!.kind === ReasonKind.SUITS_TASTE);
      expect(new Set(suited.map(({ location }) => subjectAt(location)))).toEqual(new Set([1]));
      expect(walk.suggestedInterests).toHaveLength(5);
      expect(walk.notices.map(({ kind }) => kind)).toContain(NoticeKind.UNKNOWN_INTERESTS);
    },
  );

  test('a rebuild keeps the meanings, and gives the same artifact', async () => {
    await server.cli.ok('build', '--site', 'town');
    const store = await openStore(readConfig(PLATFORM_SETTINGS, { data: server.data }));
    const manifests = await Promise.all(
      [1, 2].map((version) => new Catalog(store).artifacts.manifestsOf({ siteId: 'town', version })),
    );
    await store.close();
    const [first, second] = manifests.map((each) => each.get('words')!);
    expect(second).toMatchObject({
      checksum: first.checksum,
      parameters: { textModel: 'multilingual-minilm@1' },
    });
  });

  test('too many texts are refused', async () => {
    await expect(
      server.connection.to(VisionServiceDefinition).embedTexts({ texts: Array(501).fill('tree') }),
    ).rejects.toMatchObject({ reason: 'INVALID_TEXTS' });
  });

  test("Rome's filters and its own name are no concepts", async (context) => {
    await server.cli.ok('import', sharedData(context, 'photos/rome.csv'), '--site', 'rome');
    await server.cli.ok('build', '--site', 'rome');
    const shown = await server.cli.ok('topics', '--site', 'rome', '--json');
    expect(shown).toContain('"street"');
    expect(shown).not.toMatch(/"(clarendon|juno|square|it|roma|rom)"/);
    const [chiesa, fontaines] = (await basisOf('rome', ['chiesa', 'fontaines'])).matches;
    expect([chiesa.concepts[0], fontaines.concepts[0]]).toEqual(['church', 'fountain']);
  });
});

describe('with a hub that refuses', async () => {
  let requestCount = 0;
  const hub = createServer((_, response) => (requestCount++, response.writeHead(503).end()));
  await new Promise<void>((resolve) => hub.listen(0, '127.0.0.1', resolve));
  afterAll(() => void hub.close());
  const offline = await serveForage({
    env: {
      ...WITH_MODEL,
      HF_HOME: scratchFolder(),
      FORAGE_MODEL_FOLDER: scratchFolder(),
      FORAGE_MODEL_HUB: `http://127.0.0.1:${(hub.address() as AddressInfo).port}`,
    },
  });

  test('the demo and a site without tags ask it for nothing', async () => {
    await offline.cli.ok('demo');
    const untagged = photos.map((photo) => ({ ...photo, tags: [] }));
    await plantSite(offline.connection, 'bare', site, untagged);
    await offline.cli.ok('build', '--site', 'bare');
    await basisOf('bare', ['églises'], offline);
    expect((await basisOf('simulated-garden', ['herons', 'églises'], offline)).interests).toEqual(['herons']);
    expect(requestCount).toBe(0);
  });

  test('a site with tags is built by spelling, and its build and answers say so', async () => {
    await plantSite(offline.connection, 'town', site, photos);
    expect((await offline.cli.run(['build', '--site', 'town'])).stderr).toContain(
      'words compared by spelling (the text model could not be fetched)',
    );
    expect(requestCount).toBeGreaterThan(0);
    expect(await basisOf('town', ['trees', 'christmas market'], offline)).toMatchObject({
      matches: [{ concepts: ['tree'] }],
      unknownInterests: ['christmas market'],
      spellingOnly: true,
    });
  });
});
