import { hash } from 'node:crypto';
import { type ImportSummary, type Photo, PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { usableLocation } from '@forage/formats/location';
import type { CandidateRecord, PhotoRecord, PhotoSource } from '@forage/formats/photos';
import { LOOK_AHEAD_LENGTH, LOOK_AHEAD_ROWS } from '@forage/formats/photos';
import { isOnEarth, type Point } from '@forage/geo';
import { parseIsoTime } from '@forage/time';
import { importAutotags } from './autotags.ts';
import { Batches } from './batches.ts';
import { Destination, type SiteOptions } from './destination.ts';
import { siteFilter } from './site-filter.ts';
import { Tally } from './tally.ts';
import { Withdrawals } from './withdrawals.ts';

/** A dry run stores nothing by which the service could tell a repeat, so it remembers this many photos itself. */
const MAX_REMEMBERED_PHOTOS = 1_000_000;
const DIGESTED_RECORDS = 100;

/** Stores photos that are made in this process, and creates their site if it is new. */
export async function importPhotos(
  forage: Connection,
  photos: Iterable<Photo>,
  options: SiteOptions,
): Promise<ImportSummary> {
  function* records(): Generator<PhotoRecord[]> {
    for (const photo of photos)
      yield [{ file: '', length: 0, location: photo.location, read: () => ({ photo, droppedFields: [] }) }];
  }
  const tally = new Tally();
  await importSource(forage, { photos: records() }, await Destination.find(forage, options), tally);
  return tally.summary;
}

export async function importSource(
  forage: Connection,
  source: PhotoSource,
  destination: Destination,
  tally: Tally,
): Promise<void> {
  const sender = new PhotoSender(forage, destination, tally);
  await sender.sendAll(source.photos);
  if (source.autotags) await importAutotags(forage, source.autotags, destination, tally, sender.dryRunPhotos);
  if (destination.isDryRun) tally.summary.newSite = destination.newSite;
}

class PhotoSender {
  /** In a dry run, the photographer and place of each photo that would be stored, by the photo's id. */
  readonly dryRunPhotos = new Map<string, string>();
  readonly #batches: Batches<Photo>;
  readonly #withdrawals: Withdrawals;
  #inputDigest = '';
  #isInside: ((point: Point) => boolean) | undefined;

  constructor(
    forage: Connection,
    private readonly destination: Destination,
    private readonly tally: Tally,
  ) {
    const { siteId, isDryRun } = destination;
    const send = (photos: Photo[], source?: string): Promise<ImportSummary> =>
      forage.to(PhotoServiceDefinition).importPhotos({
        siteId,
        source,
        photos,
        validateOnly: isDryRun,
        newSite: destination.newSite,
        inputDigest: this.#inputDigest,
      });
    this.#batches = new Batches(send, tally);
    this.#withdrawals = new Withdrawals(forage, destination, tally);
  }

  async sendAll(chunks: PhotoSource['photos']): Promise<void> {
    await this.#batches.fill(async () => {
      // Nothing is stored until this much has been read: it places a new site, and shows most faults of a file.
      let sample: CandidateRecord[] | undefined = [];
      let sampleLength = 0;
      for await (const records of chunks) {
        this.tally.recordCount += records.length;
        for (const record of records) {
          const isLocated = this.#checkLocation(record);
          if (!sample) {
            if (isLocated) this.#enqueue(record);
            else this.#batches.skip(record);
            if (this.#batches.isFull) await this.#batches.flush();
            continue;
          }
          if (isLocated) sample.push(record);
          if (sample.length > 0) sampleLength += record.length;
          if (sample.length < LOOK_AHEAD_ROWS && sampleLength < LOOK_AHEAD_LENGTH) continue;
          await this.#sendSample(sample);
          [sample, sampleLength] = [this.destination.sites.length > 0 ? undefined : [], 0];
        }
        if (this.#withdrawals.isFull) await this.#withdrawals.send();
      }
      if (sample?.length) await this.#sendSample(sample);
    });
    await this.#withdrawals.send();
  }

  /** Counts a record that has no usable location, and mends the location of any other. */
  #checkLocation(record: PhotoRecord): record is CandidateRecord {
    const location = record.rejection ?? usableLocation(record.location);
    if (typeof location === 'string') {
      this.tally.reject(record, location, refusedValueOf(record, location));
      if (record.rejection !== undefined) this.#withdrawals.add(record);
      if (location === 'LOCATION_OUT_OF_RANGE' && isOnEarth(swapped((record as CandidateRecord).location!)))
        this.tally.swappedCount++;
      return false;
    }
    (record as CandidateRecord).location = location;
    return true;
  }

  async #sendSample(sample: CandidateRecord[]): Promise<void> {
    const known = sample.filter(({ possibleLocations }) => !possibleLocations);
    if (this.destination.sites.length === 0 && known.length > 0)
      await this.destination.planAround(known.map(({ location }) => location!));
    // The first places name a file, whichever part of it a site takes and however it was saved.
    const places = sample
      .slice(0, DIGESTED_RECORDS)
      .map(({ location }) => [location!.latitude, location!.longitude]);
    this.#inputDigest = hash('sha256', JSON.stringify(places));
    this.#isInside = siteFilter(this.destination.sites);
    for (const record of sample) {
      this.#enqueue(record);
      if (this.#batches.isFull) await this.#batches.flush();
    }
  }

  #enqueue(record: CandidateRecord): void {
    if (record.possibleLocations) {
      const inside = record.possibleLocations.filter(this.#isInside!);
      if (inside.length > 1 || this.destination.sites.length === 0)
        return this.tally.reject(record, 'NO_HEMISPHERE');
      record.location = inside[0] ?? record.location;
    }
    if (!this.#isInside!(record.location!)) {
      this.tally.summary.outsideCount++;
      if (this.#isInside!(swapped(record.location!))) this.tally.swappedCount++;
      return this.#batches.skip(record);
    }
    const { photo, droppedFields, refusedValues } = record.read();
    for (const reason of droppedFields) {
      this.tally.drop(reason);
      this.tally.noteExample(reason, record, refusedValues?.[reason]);
    }
    // The service judges times, and only counts those that it leaves out.
    if (photo.takenTime && !this.tally.examples.has('TIME_UNREADABLE') && !parseIsoTime(photo.takenTime))
      this.tally.noteExample('TIME_UNREADABLE', record, photo.takenTime);
    if (this.destination.isDryRun && this.#isRepeat(photo)) this.tally.summary.duplicateCount++;
    else this.#batches.add(photo, record);
  }

  #isRepeat({ photoId, userId, location }: Photo): boolean {
    const identity = [userId, location!.latitude, location!.longitude].join();
    const earlier = this.dryRunPhotos.get(photoId);
    if (earlier === undefined && userId && this.dryRunPhotos.size < MAX_REMEMBERED_PHOTOS) {
      // Copies, since a slice would keep its whole chunk of the file in memory.
      this.dryRunPhotos.set(structuredClone(photoId), structuredClone(identity));
    }
    return earlier === identity;
  }
}

function refusedValueOf(record: PhotoRecord, reason: string): string | undefined {
  if (record.rejection !== undefined) return record.value;
  return reason === 'NO_LOCATION' ? undefined : `${record.location!.latitude}, ${record.location!.longitude}`;
}

function swapped({ latitude, longitude }: Point): Point {
  return { latitude: longitude, longitude: latitude };
}
