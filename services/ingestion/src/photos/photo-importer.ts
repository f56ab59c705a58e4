import { isDeepStrictEqual } from 'node:util';
import { ForageError, type ImportPhotosRequest, ImportSummary, type Photo, type Site } from '@forage/api';
import { areaHolds } from '@forage/geo';
import { type Catalog, photoKey } from '@forage/platform';
import { groupBy } from '@forage/snapshot';
import { formatIsoTime, ZoneClock } from '@forage/time';
import { Counter, type Registry } from 'prom-client';
import { planSite } from '../sites/plan-site.ts';
import type { Sites } from '../sites/sites.ts';
import { checkBatchSize, sitesOfRequest } from './batch.ts';
import { believableTime, type TimeFault } from './capture-time.ts';
import { mergePhoto } from './merge-photo.ts';
import { validatePhoto } from './validate-photo.ts';

const ID_CLASHES = ['ID_OF_ANOTHER_PHOTOGRAPHER', 'ID_OF_ANOTHER_PHOTO'] as const;
/** A photo that falls in several sites counts once, under the last of these that applies in any of them. */
const OUTCOMES = ['outside', ...ID_CLASHES, 'duplicate', 'updated', 'stored'] as const;
type Outcome = (typeof OUTCOMES)[number];

type SameTest = (stored: Photo, newer: Photo) => boolean;

const SAMPLE_PHOTOS = 5;

interface Candidate {
  photo: Photo;
  index: number;
  droppedFields: string[];
  outcome: Outcome;
  /** At the site that is being written, whose write may yet be repeated. */
  outcomeHere: Outcome;
  timeFault: TimeFault | undefined;
  asStored: Photo | undefined;
}

export class PhotoImporter {
  readonly #imported: Counter<'outcome'>;
  readonly #rejected: Counter<'reason'>;

  constructor(
    private readonly catalog: Catalog,
    private readonly sites: Sites,
    metrics: Registry,
  ) {
    this.#imported = new Counter({
      name: 'forage_imported_photos_total',
      help: 'Imported photos that were stored, duplicates, or outside every site.',
      labelNames: ['outcome'],
      registers: [metrics],
    });
    this.#rejected = new Counter({
      name: 'forage_rejected_photos_total',
      help: 'Imported photos that were rejected.',
      labelNames: ['reason'],
      registers: [metrics],
    });
  }

  /** @param isSame Tests two records that share an id and a photographer. A feed's ids need no test. */
  async import(
    { siteId, photos, validateOnly, newSite }: ImportPhotosRequest,
    isSame: SameTest = () => true,
  ): Promise<ImportSummary> {
    checkBatchSize(photos);
    const planned =
      newSite && !(await this.catalog.sites.get(siteId)) ? await planSite(siteId, newSite) : undefined;
    const sites = planned ? [planned] : await sitesOfRequest(this.catalog, siteId);
    const summary = ImportSummary.create({ newSite: validateOnly ? planned : undefined });
    const candidates: Candidate[] = [];
    photos.forEach((photo, index) => {
      const verdict = validatePhoto(photo);
      if (typeof verdict === 'string') reject(summary, index, verdict);
      else if (this.catalog.tombstones.has(photo.userId)) reject(summary, index, 'PHOTOGRAPHER_ERASED');
      else candidates.push(candidateOf(photo, index, verdict));
    });

    for (const known of sites) {
      const inside = candidatesIn(known, candidates);
      if (inside.length === 0) continue;
      const site = planned && !validateOnly ? await this.#create(planned) : known;
      // Another import may have created it meanwhile, with another area.
      await this.#store(site, site === known ? inside : candidatesIn(site, inside), validateOnly, isSame);
    }
    for (const candidate of candidates) tally(summary, candidate);
    if (validateOnly)
      summary.samplePhotos = candidates.flatMap(({ asStored }) => asStored ?? []).slice(0, SAMPLE_PHOTOS);
    else this.#count(summary);
    return summary;
  }

  async #create(site: Site): Promise<Site> {
    try {
      return await this.sites.create(site);
    } catch (error) {
      if (ForageError.from(error).code !== 'ALREADY_EXISTS') throw error;
      return this.catalog.requireSite(site.siteId);
    }
  }

  async #store(site: Site, candidates: Candidate[], validateOnly: boolean, isSame: SameTest): Promise<void> {
    const { siteId, timeZone } = site;
    const clock = ZoneClock.of(timeZone);
    const byKey = groupBy(candidates, ({ photo }) => photoKey(siteId, photo.photoId));

    const change = (stored: Photo | undefined, key: string): Photo | undefined => {
      const repeats = byKey.get(key)!;
      let current = stored;
      for (const candidate of repeats) {
        const [next, outcome] = absorb(current, atSite(candidate, clock), isSame);
        candidate.outcomeHere = outcome;
        if (!isIdClash(outcome)) candidate.asStored = next;
        current = next;
      }
      // Repeats of a photo may change a count and change it back.
      if (validateOnly || current === stored || (repeats.length > 1 && isDeepStrictEqual(current, stored)))
        return undefined;
      return current;
    };
    if (!validateOnly)
      await this.sites.prepareFor(
        site,
        candidates.map(({ photo }) => photo),
      );
    await this.catalog.photos.updateMany([...byKey.keys()], change, this.sites.changingPhotos(siteId));

    for (const candidate of candidates) {
      const { outcome, outcomeHere } = candidate;
      if (OUTCOMES.indexOf(outcomeHere) > OUTCOMES.indexOf(outcome)) candidate.outcome = outcomeHere;
    }
  }

  #count({ storedCount, duplicateCount, outsideCount, rejections }: ImportSummary): void {
    this.#imported.inc({ outcome: 'stored' }, storedCount);
    this.#imported.inc({ outcome: 'duplicate' }, duplicateCount);
    this.#imported.inc({ outcome: 'outside' }, outsideCount);
    for (const [reason, count] of Object.entries(rejections)) this.#rejected.inc({ reason }, count);
  }
}

function candidateOf(photo: Photo, index: number, droppedFields: string[]): Candidate {
  return {
    photo,
    index,
    droppedFields,
    outcome: 'outside',
    outcomeHere: 'outside',
    timeFault: undefined,
    asStored: undefined,
  };
}

function candidatesIn({ area }: Site, candidates: Candidate[]): Candidate[] {
  return candidates.filter(({ photo }) => areaHolds(area!, photo.location!));
}

/** The photo with its time on a site's clocks. */
function atSite(candidate: Candidate, clock: ZoneClock): Photo {
  const { photo } = candidate;
  if (!photo.takenTime) return photo;
  const time = believableTime(photo.takenTime, photo.uploadTime, clock);
  if (typeof time === 'string') candidate.timeFault = time;
  return { ...photo, takenTime: typeof time === 'string' ? '' : formatIsoTime(time) };
}

function absorb(stored: Photo | undefined, photo: Photo, isSame: SameTest): [Photo, Outcome] {
  if (!stored) return [photo, 'stored'];
  // Two sources may number their photos alike. Neither may overwrite the other's.
  if (stored.userId !== photo.userId) return [stored, 'ID_OF_ANOTHER_PHOTOGRAPHER'];
  if (!isSame(stored, photo)) return [stored, 'ID_OF_ANOTHER_PHOTO'];
  const merged = mergePhoto(stored, photo);
  return [merged, merged === stored ? 'duplicate' : 'updated'];
}

function isIdClash(outcome: Outcome): boolean {
  return ID_CLASHES.some((clash) => clash === outcome);
}

function tally(summary: ImportSummary, { index, droppedFields, outcome, timeFault }: Candidate): void {
  if (isIdClash(outcome)) return reject(summary, index, outcome);
  if (outcome === 'outside') {
    summary.outsideCount++;
    return;
  }
  if (outcome === 'stored') summary.storedCount++;
  else summary.duplicateCount++;
  if (outcome === 'updated') summary.updatedCount++;
  for (const reason of timeFault ? [...droppedFields, timeFault] : droppedFields)
    summary.droppedFields[reason] = (summary.droppedFields[reason] ?? 0) + 1;
}

function reject(summary: ImportSummary, index: number, reason: string): void {
  summary.rejections[reason] = (summary.rejections[reason] ?? 0) + 1;
  summary.rejectedPhotos.push({ index, reason });
}
