import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import {
  encode,
  ErasureServiceDefinition as Erasures,
  FeedServiceDefinition as Feed,
  GuideServiceDefinition as Guides,
  IntakeMessage,
  MapServiceDefinition as Maps,
  type Photo,
  PhotoServiceDefinition as Photos,
  PlannerServiceDefinition as Planner,
  Shape,
  SightServiceDefinition as Sights,
  SiteMap,
  toDuration,
  type Walk,
} from '@forage/api';
import { featureOf } from '@forage/map';
import { Random } from '@forage/random';
import { type SimulatedSite, simulateMap, simulateSite } from '@forage/simulator';
import type { Producer } from 'kafkajs';
import { storeMapFiles } from '../../../cli/src/commands/guide/store-map.ts';
import { plantSite, publishSite } from '../../support/sites.ts';
import type { PatientClient } from './client.ts';

const FIRST_PHOTOS = 2000;
const BATCH_PHOTOS = 20;
const WALK_SECONDS = 3600;

/** A simulated site that is changed in every way, and that remembers what was acknowledged. */
export class SoakSite {
  /** From when her erasure is asked for. */
  readonly erasingUserIds = new Set<string>();
  /** From when it is acknowledged. */
  readonly erasedUserIds = new Set<string>();
  /** Those that a call stored, less those whose deletion has been asked for. */
  readonly imported: Photo[] = [];
  readonly #sentToIntake: Photo[] = [];
  readonly #guide = { mapChecksum: '', sightName: '', excludedPhotoIds: [] as string[] };
  readonly #unsent: Photo[];
  readonly #simulated: SimulatedSite;
  readonly #random: Random;
  #mapCount = 0;

  constructor(
    private readonly client: PatientClient,
    readonly siteId: string,
    latitude: number,
    seed: number,
  ) {
    const center = { latitude, longitude: 10 };
    this.#simulated = simulateSite({ seed, photoCount: 60_000, spotCount: 15, bulkUploaderCount: 0, center });
    // The intake topic would move a photo whose id another site has.
    this.#unsent = Array.from(this.#simulated.photos(), (photo) => ({
      ...photo,
      photoId: `${siteId}-${photo.photoId}`,
    }));
    this.#random = new Random(seed);
  }

  async plant(): Promise<void> {
    this.imported.push(...this.#unsent.splice(0, FIRST_PHOTOS));
    await plantSite(this.client.forage, this.siteId, this.#simulated, this.imported);
    await this.replaceMap();
    await publishSite(this.client.forage, this.siteId);
  }

  async importPhotos(): Promise<void> {
    const photos = this.#nextPhotos();
    await this.client.call((forage) => forage.to(Photos).importPhotos({ siteId: this.siteId, photos }));
    this.imported.push(...photos);
  }

  async sendToIntake(producer: Producer): Promise<void> {
    const photos = this.#nextPhotos();
    const messages = photos.map((photo) => ({
      key: photo.userId,
      value: encode(IntakeMessage, IntakeMessage.create({ photo })),
    }));
    await producer.send({ topic: 'forage.intake.v1', messages });
    this.#sentToIntake.push(...photos);
  }

  async deletePhoto(): Promise<void> {
    const [{ photoId }] = this.imported.splice(this.#random.index(this.imported.length), 1);
    await this.client.call((forage) => forage.to(Feed).deletePhoto({ siteId: this.siteId, photoId }));
  }

  async erasePhotographer(): Promise<void> {
    const { userId } = this.imported[this.#random.index(this.imported.length)];
    this.erasingUserIds.add(userId);
    await this.client.call((forage) =>
      forage.to(Erasures).erasePhotographer({ userId, source: this.siteId }),
    );
    this.erasedUserIds.add(userId);
    const hers = (await this.client.photosOf(this.siteId)).filter((photo) => photo.userId === userId);
    assert.equal(hers.length, 0, `${this.siteId} lists an erased photographer.`);
  }

  async replaceMap(): Promise<void> {
    const { siteId } = this;
    const name = `Kiosk ${++this.#mapCount}`;
    const map = simulateMap(this.#simulated);
    map.features.push(featureOf(Shape.POINT, [[this.#simulated.center]], { name }));
    await this.client.call((forage) => storeMapFiles(forage, siteId, { map }));
    this.#guide.mapChecksum = hash('sha256', encode(SiteMap, map));
    const { places } = await this.client.call((forage) => forage.to(Maps).searchMap({ siteId, query: name }));
    assert.equal(places[0]?.name, name, `${siteId} searches an earlier map.`);
  }

  /** An exclusion adds to the earlier ones, so each can be looked for at the end. */
  async editGuide(): Promise<void> {
    const { siteId } = this;
    await this.#checkEdits();
    const label = `Edit ${this.#guide.excludedPhotoIds.length}`;
    await this.client.call(async (forage) => {
      await forage.to(Guides).excludePhotos({ siteId, photoIds: [label], allowMissing: true });
      const [{ sightId }] = (await forage.to(Sights).listSights({ siteId })).sights;
      await forage.to(Sights).editSight({ siteId, sightId, displayName: label });
    });
    this.#guide.excludedPhotoIds.push(label);
    this.#guide.sightName = label;
  }

  async planWalk(): Promise<Walk> {
    const request = {
      siteId: this.siteId,
      start: this.#simulated.center,
      localStartTime: '2027-05-01T10:00',
      duration: toDuration(WALK_SECONDS),
    };
    const walk = await this.client.call((forage) => forage.to(Planner).planWalk(request));
    assert.ok(walk.stops.length > 0 && walk.attribution, `A walk of ${this.siteId} lacks stops or its map.`);
    assert.ok(Number(walk.endTime) - Number(walk.startTime) <= 1000 * WALK_SECONDS, 'A walk ends late.');
    return walk;
  }

  /** Call it when nothing changes the site any more, and the intake topic has been read. Returns its photos' count. */
  async check(): Promise<number> {
    const { siteId } = this;
    const expected = [...this.imported, ...this.#sentToIntake].filter(
      ({ userId }) => !this.erasedUserIds.has(userId),
    );
    const idsOf = (photos: Photo[]): string[] => photos.map(({ photoId }) => photoId).sort();
    assert.deepEqual(idsOf(await this.client.photosOf(siteId)), idsOf(expected));
    const { map } = await this.client.call((forage) => forage.to(Guides).getGuide({ siteId }));
    assert.equal(map?.checksum, this.#guide.mapChecksum, `${siteId} has lost its latest map.`);
    await this.#checkEdits();
    return expected.length;
  }

  async #checkEdits(): Promise<void> {
    const { siteId } = this;
    const { sightName, excludedPhotoIds } = this.#guide;
    const stored = await this.client.call((forage) => forage.to(Guides).getGuide({ siteId }));
    assert.deepEqual(stored.excludedPhotoIds.toSorted(), excludedPhotoIds.toSorted());
    assert.ok(
      !sightName || stored.sightEdits.some(({ displayName }) => displayName === sightName),
      `${siteId} has lost a name.`,
    );
  }

  /** With a new photo of each erased photographer, which must be refused. */
  #nextPhotos(): Photo[] {
    const erased = [...this.erasedUserIds];
    return this.#unsent
      .splice(0, BATCH_PHOTOS + erased.length)
      .map((photo, index) => ({ ...photo, userId: erased[index] ?? photo.userId }));
  }
}
