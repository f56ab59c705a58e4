import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BuildServiceDefinition,
  encode,
  ErasureServiceDefinition,
  type Fields,
  GuideServiceDefinition,
  IntakeMessage,
  listAll,
  OperationsServiceDefinition,
  SiteServiceDefinition,
} from '@forage/api';
import { Outbox, photographerHash } from '@forage/catalog';
import { SITES } from '@forage/catalog/tables/ingestion';
import { Collection } from '@forage/platform';
import { openStore } from '@forage/platform/adapters';
import { Random, seedFrom } from '@forage/random';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasTools } from '../deploy/support/tools.ts';
import { mutate } from '../fuzz/mutate.ts';
import { serveForage } from '../support/forage.ts';
import { randomMessage } from '../support/random-requests.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { consume, produce } from './support/kcat.ts';
import { configOf, PATIENCE, shared, uniqueName } from './support/servers.ts';
import { storedPhotoIds } from './support/traffic.ts';

const site = smallSite();
const onKafka = (prefix: string) => ({
  FORAGE_KAFKA_BROKERS: shared.kafkaBrokers,
  FORAGE_KAFKA_PREFIX: prefix,
  FORAGE_KAFKA_PARTITIONS: '2',
  FORAGE_KAFKA_INTAKE: 'true',
  FORAGE_LEASE_SECONDS: '2',
});

describe.skipIf(!shared || !hasTools('kcat'))('the public topics', () => {
  const prefix = uniqueName();
  let server: Awaited<ReturnType<typeof serveForage>>;
  beforeAll(async () => void (server = await serveForage({ env: onKafka(prefix) })));
  afterAll(() => server?.stop());
  afterEach(({ task }) => {
    if (task.result?.state === 'fail') console.error(server.log().slice(-3000));
  });

  const eventsOf = async (siteId: string, ofPrefix = prefix) =>
    (await consume(shared.kafkaBrokers, `${ofPrefix}.events.v1`)).filter(({ key }) => key === siteId);
  const send = (values: (string | Buffer)[], ...options: string[]) =>
    produce(shared.kafkaBrokers, `${prefix}.intake.v1`, values, options);
  const asProtobuf = (message: Fields<IntakeMessage>) => encode(IntakeMessage, IntakeMessage.create(message));
  const photoAt = (latitude: number, photoId: string, userId = 'ada') => ({
    photo: { photoId, userId, source: 'app', location: { latitude, longitude: 20.5 } },
  });
  const createSiteAt = (siteId: string, south: number) =>
    server.connection
      .to(SiteServiceDefinition)
      .createSite({ site: { siteId, area: { bounds: { south, north: south + 1, west: 20, east: 21 } } } });
  const photosAt = (siteId: string) => () => storedPhotoIds(server.connection, siteId);

  test("tell a site's whole life in order, and name nobody", async () => {
    const { connection: forage, cli } = server;
    const siteId = 'park';
    const [{ userId }] = site.photos();
    await plantSite(forage, siteId, site, []);
    await buildSite(forage, siteId);
    await send(Array.from(site.photos(), (photo) => asProtobuf({ photo })));
    await expect
      .poll(photosAt(siteId), PATIENCE)
      .toEqual(Array.from(site.photos(), ({ photoId }) => photoId).toSorted());
    await buildSite(forage, siteId);
    await buildSite(forage, siteId);
    await forage.to(BuildServiceDefinition).rollBackSite({ siteId });
    await buildSite(forage, siteId);
    await forage.to(BuildServiceDefinition).releaseSite({ siteId });
    await forage.to(GuideServiceDefinition).setOpeningHours({ siteId, openingHours: '09:00-17:00' });
    const erasure = await cli.json('erase', '--user', userId, '--yes');
    await cli.ok('delete-site', '--site', siteId, '--yes');

    const event = (type: string, fields: object) => ({ type: `forage.v1.${type}`, siteId, ...fields });
    await expect
      .poll(async () => (await eventsOf(siteId)).map(({ value }) => value), PATIENCE)
      .toMatchObject([
        event('build.failed', { modelVersion: 1, failure: { reason: 'TOO_FEW_PHOTOS' } }),
        event('model.published', { modelVersion: 2 }),
        event('model.published', { modelVersion: 3, previousVersion: 2 }),
        event('model.rolled_back', { modelVersion: 2, previousVersion: 3 }),
        event('model.held', { modelVersion: 4, failure: { reason: 'SITE_PINNED' } }),
        event('model.published', { modelVersion: 4, previousVersion: 2 }),
        event('guide.changed', { guideRevision: 1 }),
        event('model.published', { modelVersion: 5, previousVersion: 4 }),
        event('photographer.erased', { modelVersion: 5, erasureCreateTime: erasure.createTime }),
        event('site.deleted', {}),
      ]);
    const events = await eventsOf(siteId);
    expect(new Set(events.map(({ value }) => value.eventId)).size).toBe(events.length);
    for (const { headers, value } of events)
      expect(headers).toMatchObject({
        ce_specversion: '1.0',
        ce_id: value.eventId,
        ce_type: value.type,
        ce_subject: siteId,
      });
    for (const secret of [userId, photographerHash(userId)])
      expect(JSON.stringify(events)).not.toContain(secret);
  });

  test('deliver what a killed server could not send, and what it had not even collected', async () => {
    const later = uniqueName();
    // Its own HTTP port speaks no Kafka.
    const wall = await serveForage({ env: { FORAGE_HTTP_PORT: '0' } });
    const cutOff = await serveForage({
      env: { ...onKafka(later), FORAGE_KAFKA_BROKERS: new URL(wall.mapUrl!).host },
    });
    await plantSite(cutOff.connection, 'yard', site, []);
    await cutOff.connection
      .to(GuideServiceDefinition)
      .setOpeningHours({ siteId: 'yard', openingHours: '24/7' });
    await Promise.all([cutOff.stop('SIGKILL'), wall.stop()]);

    const store = await openStore(configOf({ data: cutOff.data }));
    await new Collection(store, SITES).patch({ siteId: 'yard' }, (record) =>
      new Outbox(store, true).carrying(record, { type: 'model.rolled_back', siteId: 'yard' }),
    );
    await store.close();

    const restarted = await serveForage({ data: cutOff.data, env: onKafka(later) });
    onTestFinished(async () => {
      await restarted.stop('SIGKILL');
    });
    await expect
      .poll(async () => (await eventsOf('yard', later)).map(({ value }) => value.type), PATIENCE)
      .toEqual(['forage.v1.guide.changed', 'forage.v1.model.rolled_back']);
  });

  test.each(['none', 'gzip', 'snappy', 'lz4', 'zstd'].map((codec, at) => [codec, 2 * at] as const))(
    'take photos as protobuf and as JSON, compressed with %s',
    async (codec, south) => {
      await createSiteAt(codec, south);
      const ids = Array.from({ length: 1200 }, (_, at) => `${codec}-${at}`);
      const values = ids.map((id, at) => (at % 2 ? asProtobuf : JSON.stringify)(photoAt(south + 0.5, id)));
      await send(values, '-X', `compression.codec=${codec}`, '-X', 'linger.ms=200');
      await expect.poll(photosAt(codec), PATIENCE).toEqual(ids.toSorted());
    },
  );

  test("keep the order of each photo's changes, moves and deletions included", async () => {
    await Promise.all([createSiteAt('here', 30), createSiteAt('there', 32)]);
    const deletion = (photoId: string) => ({ deletion: { photoId } });
    const changes = [
      ...['gone', 'back', 'moved', 'kept'].map((id) => photoAt(30.5, id)),
      deletion('gone'),
      deletion('back'),
      photoAt(32.5, 'moved'),
      photoAt(30.5, 'back'),
      deletion('never-there'),
    ];
    await send(
      changes.map((change) => `\uFEFF\n${JSON.stringify(change)}`),
      '-H',
      'content-type=application/json',
    );
    await expect.poll(photosAt('there'), PATIENCE).toEqual(['moved']);
    await expect.poll(photosAt('here'), PATIENCE).toEqual(['back', 'kept']);
  });

  test('set a bad message aside by its position, go on, and keep nothing of it or of an erased person', async () => {
    await createSiteAt('mixed', 40);
    await server.connection
      .to(ErasureServiceDefinition)
      .erasePhotographer({ userId: 'erased-eve', source: 'app' });
    const { photo } = photoAt(40.5, 'bad', 'secret-sam');
    await send(
      [
        JSON.stringify(photoAt(40.5, 'first')),
        Buffer.from('\x0a\x7fsecret-sam'),
        '{"photo": {"userId": secret-sam}}',
        JSON.stringify({ photo: { ...photo, location: { latitude: 'secret-sam' } } }),
        JSON.stringify({ photo: { ...photo, location: undefined } }),
        JSON.stringify({ photo: { ...photo, location: undefined, photoId: 'bad-too' } }),
        '{}',
        JSON.stringify({ deletion: { userId: 'secret-sam' } }),
        JSON.stringify(photoAt(40.5, 'hers', 'erased-eve')),
        JSON.stringify(photoAt(40.5, 'last')),
      ],
      '-k',
      'secret-sam',
    );
    await expect.poll(photosAt('mixed'), PATIENCE).toEqual(['first', 'last']);

    const { listDeadLetters } = server.connection.to(OperationsServiceDefinition);
    const reasonsInOrder = async () =>
      (await listDeadLetters({})).deadLetters
        .flatMap(({ positions, failure }) =>
          positions.map((position) => ({ offset: +position.split(':')[1], ...failure })),
        )
        .sort((first, second) => first.offset - second.offset)
        .map(({ reason }) => reason);
    const reasons = [
      'MALFORMED_MESSAGE',
      'INVALID_JSON',
      'INVALID_JSON',
      'NO_LOCATION',
      'NO_LOCATION',
      'PHOTO_OR_DELETION',
      'NO_PHOTO_ID',
    ];
    await expect.poll(reasonsInOrder, PATIENCE).toEqual(reasons);
    const stored = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), 'latin1'));
    expect([...stored, server.log()].some((text) => text.includes('secret-sam'))).toBe(false);
    expect(server.log()).toMatch(/"caller":"\(intake\)","method":"intake.v1","sites":\["mixed"\]/);

    expect(await server.cli.ok('dead-letters', '--replay', 'all')).toContain('Replayed 0');
    await server.cli.ok('dead-letters', '--discard', 'all');
    expect(await reasonsInOrder()).toEqual([]);
  });

  test('take or refuse random messages, and go on', async () => {
    await createSiteAt('random', 50);
    const random = new Random(seedFrom(process.env.RANDOM_SEED ?? ''));
    const values = Array.from({ length: 10 * Number(process.env.RANDOM_REQUESTS ?? 40) }, (_, at) => {
      const sensible =
        at % 10 ? photoAt(50.5, `random-${at}`) : { deletion: { photoId: `random-${at - 1}` } };
      const { bytes } = randomMessage(IntakeMessage, sensible, random);
      return at % 7 ? bytes : mutate(Buffer.from(JSON.stringify(sensible)), random);
    });
    await send([...values, JSON.stringify(photoAt(50.5, 'end'))], '-k', 'ada');
    await expect.poll(photosAt('random'), PATIENCE).toContain('end');
    expect((await photosAt('random')()).length).toBeGreaterThan(values.length / 4);
    const { listDeadLetters } = server.connection.to(OperationsServiceDefinition);
    const letters = await listAll(listDeadLetters, (page) => page.deadLetters);
    expect(letters.length).toBeGreaterThan(0);
    expect(letters.filter(({ failure }) => failure!.code === 'INTERNAL')).toEqual([]);
  });
});
