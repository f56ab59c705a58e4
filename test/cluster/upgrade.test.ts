// A cluster of release 0.1.0 is upgraded one process at a time, while it answers and imports.
import {
  BuildState,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  VisionServiceDefinition,
  GuideServiceDefinition,
} from '@forage/api';
import { Stack } from '@forage/local-cluster';
import { MongoClient } from 'mongodb';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENTRY_POINT, runForage } from '../support/forage.ts';
import { releasedEntryPoint } from '../support/release.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { walkRequest } from './support/cluster.ts';
import { PATIENCE, shared, uniqueName } from './support/servers.ts';
import { keepCalling, storedPhotoIds } from './support/traffic.ts';

test.skipIf(!shared)(
  'no acknowledged photo is lost, and old planners answer throughout',
  { timeout: 900_000 },
  async (context) => {
    const [name, released] = [uniqueName(), releasedEntryPoint(context)];
    const env = {
      FORAGE_KAFKA_PREFIX: name,
      FORAGE_KAFKA_SESSION_SECONDS: '4',
      FORAGE_PLANNER_POLL_SECONDS: '1',
    };
    const stack = await Stack.create({ ...shared, mongodbUrl: shared.mongodbUrl + name, env });
    const client = await MongoClient.connect(shared.mongodbUrl);
    onTestFinished(() => Promise.all([stack.stop('SIGKILL'), client.close()]));
    // The old release knows only these scopes and roles.
    stack.writeTokens(['read', 'ingest', 'service', 'admin']);
    const old = stack.services.filter(({ role }) => role !== 'places');
    for (const service of old) service.entryPoint = released;
    await Promise.all(old.map((service) => service.start()));

    const [forage, site] = [stack.connect(), smallSite()];
    const photos = [...site.photos()];
    const erased = photos.at(-1).userId;
    const kept = photos.filter(({ userId }) => userId !== erased);
    const run = (args: string[], entryPoint = ENTRY_POINT) =>
      runForage([...args, '--server', stack.gateway.address], {
        env: { FORAGE_TOKEN: stack.tokens.admin },
        entryPoint,
      });
    await plantSite(forage, 'park', site, photos);
    expect((await run(['erase', '--user', erased, '--yes'], released)).exitCode).toBe(0);
    await buildSite(forage, 'park');
    const content = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'red' } })
      .jpeg()
      .toBuffer();
    const pictured = { siteId: 'park', photoId: kept[0].photoId };
    await forage
      .to(VisionServiceDefinition)
      .uploadImages({ siteId: 'park', images: [{ ...pictured, content }] });
    await forage
      .to(GuideServiceDefinition)
      .setOpeningHours({ siteId: 'park', openingHours: 'Mo-Su 08:00-20:00' });
    const planner = forage.to(PlannerServiceDefinition);
    const plan = () => planner.planWalk(walkRequest('park', site.center));
    const spotIds = async () =>
      (await planner.listSpots({ siteId: 'park' })).spots.map(({ spotId }) => spotId);
    const spotsBefore = await spotIds();

    let sentCount = 0;
    const walking = keepCalling(plan, { pauseMs: 100 });
    const importing = keepCalling(async () => {
      const photo = { ...kept[0], photoId: `late-${sentCount++}` };
      await forage.to(PhotoServiceDefinition).importPhotos({ siteId: 'park', photos: [photo] });
      return photo.photoId;
    });
    await vi.waitUntil(() => importing.results.length > 5, PATIENCE);

    // The first new process migrates, and is killed while it does.
    const [first] = stack.replicasOf('clustering');
    await first.stop();
    first.entryPoint = ENTRY_POINT;
    const isSetAside = async () =>
      (await client.db(name).listCollections().toArray()).some((each) =>
        each.name.startsWith('format_1.sites'),
      );
    const starting = first.start().catch(() => {});
    await vi.waitUntil(async () => (await isSetAside()) && client.db(name).collection('sites').findOne(), {
      ...PATIENCE,
      interval: 5,
    });
    await first.stop('SIGKILL');
    await starting;
    await first.start();
    expect(await isSetAside()).toBe(false);

    const walkCount = walking.results.length;
    await vi.waitUntil(() => importing.errors.length > 0, PATIENCE);
    await vi.waitUntil(() => walking.results.length + walking.errors.length > walkCount + 20, PATIENCE);
    expect((await walking.stop()).errors).toEqual([]);
    const acknowledged = (await importing.stop()).results;
    for (const args of [
      ['delete-site', '--site', 'park', '--yes'],
      ['erase', '--user', kept[0].userId, '--yes'],
      ['demo', '--no-serve'],
    ])
      expect((await run(args, released)).exitCode).not.toBe(0);

    await Promise.all(
      stack.services.map(async (service) => {
        if (service === first) return;
        await service.stop();
        service.entryPoint = ENTRY_POINT;
        await service.start();
      }),
    );
    const stored = await vi.waitFor(() => storedPhotoIds(forage, 'park'), PATIENCE);
    expect(stored).toEqual(expect.arrayContaining([...kept.map(({ photoId }) => photoId), ...acknowledged]));
    expect(await vi.waitFor(spotIds, PATIENCE)).toEqual(spotsBefore);
    expect((await vi.waitFor(plan, PATIENCE)).stops.length).toBeGreaterThan(1);
    expect((await forage.to(VisionServiceDefinition).getThumbnail(pictured)).jpeg.length).toBeGreaterThan(0);
    expect(await forage.to(GuideServiceDefinition).getGuide({ siteId: 'park' })).toMatchObject({
      openingHours: 'Mo-Su 08:00-20:00',
    });
    const again = await forage.to(PhotoServiceDefinition).importPhotos({ siteId: 'park', photos });
    expect(again).toMatchObject({
      storedCount: 0,
      rejections: { PHOTOGRAPHER_ERASED: photos.length - kept.length },
    });
    expect(await buildSite(forage, 'park')).toMatchObject({ state: BuildState.PUBLISHED, version: 2 });
  },
);
