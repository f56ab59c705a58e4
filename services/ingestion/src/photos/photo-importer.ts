import { isDeepStrictEqual } from 'node:util';
import {
  ForageError,
  invalidArgument,
  type ImportPhotosRequest,
  ImportSummary,
  OWNER,
  type Photo,
  type Site,
  type Viewer,
} from '@forage/api';
import { checkedSource, isWithin, type PhotoRecord, type SiteRecord, sourceAt } from '@forage/catalog';
import { PHOTOS } from '@forage/catalog/tables/ingestion';
import { areaHolds } from '@forage/geo';
import { groupBy } from '@forage/snapshot';
import { formatIsoTime, ZoneClock } from '@forage/time';
import { Counter, type Registry } from 'prom-client';
import type { Records } from '../records.ts';
import type { Sites } from '../sites/sites.ts';
import { checkBatchSize, sitesOfRequest } from './batch.ts';
import { believableTime, type TimeFault } from './capture-time.ts';
import { isSamePhoto, mergePhoto } from './merge-photo.ts';
import { ownPhotographers } from './own-photographers.ts';
import type { PhotoDeleter } from './photo-deleter.ts';
import { validatePhoto } from './validate-photo.ts';

const REFUSALS = ['PHOTOGRAPHER_ERASED', 'ID_OF_ANOTHER_PHOTOGRAPHER', 'ID_OF_ANOTHER_PHOTO'] as const;
/** A photo that falls in several sites counts once, under the last of these that applies in any of them. */
const OUTCOMES = ['outside', ...REFUSALS, 'duplicate', 'updated', 'stored'] as const;
type Outcome = (typeof OUTCOMES)[number];

const SAMPLE_PHOTOS = 5;
const MAX_DIGEST_LENGTH = 64;

interface Batch extends Pick<ImportPhotosRequest, 'source' | 'inputDigest' | 'validateOnly'> {
  /** A backend's ids are its own, so two of its records with one id need no test of being the same photo. */
  isFeed: boolean;
}

interface Candidate {
  photo: Photo;
  index: number;
  droppedFields: string[];
  outcome: Outcome;
  /** At the site that is being written, whose write may yet be repeated. */
  outcomeHere: Outcome;
  timeFault: TimeFault | undefined;
  asStored: PhotoRecord | undefined;
}

export class PhotoImporter {
  readonly #imported: Counter<'outcome'>;
  readonly #rejected: Counter<'reason'>;

  constructor(
    private readonly records: Records,
    private readonly sites: Sites,
    private readonly deleter: PhotoDeleter,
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

  async import(
    request: ImportPhotosRequest,
    { isFeed = false, viewer = OWNER }: { isFeed?: boolean; viewer?: Viewer } = {},
  ): Promise<ImportSummary> {
    const { siteId, photos, withdrawnPhotos, validateOnly, newSite, inputDigest } = request;
    checkBatchSize([...photos, ...withdrawnPhotos]);
    if (inputDigest.length > MAX_DIGEST_LENGTH)
      throw invalidArgument(
        'input_digest',
        'INVALID_DIGEST',
        `Give at most ${MAX_DIGEST_LENGTH} characters.`,
      );
    const batch = { source: checkedSource(request.source), inputDigest, validateOnly, isFeed };
    const summary = ImportSummary.create();
    const candidates: Candidate[] = [];
    photos.forEach((photo, index) => {
      const verdict = validatePhoto(photo);
      if (typeof verdict === 'string') reject(summary, index, verdict);
      else candidates.push(candidateOf(photo, index, verdict));
    });

    const source = newSite?.source || candidates[0]?.photo.source || batch.source;
    const planned =
      newSite && !(await this.records.sites.get({ siteId }))
        ? await this.sites.plan({ ...newSite, siteId, source }, inputDigest)
        : undefined;
    const sites = planned ? [planned] : await sitesOfRequest(this.records, siteId, viewer);
    await this.records.tombstones.refresh();
    for (const known of sites) {
      let admitted = await this.#admit(known, candidates, batch);
      if (!siteId && known.settings!.personal) {
        const userIds = admitted.map(({ photo }) => photo.userId);
        const own = await ownPhotographers(this.records, known.siteId, userIds);
        admitted = admitted.filter(({ photo }) => own.has(photo.userId));
      }
      if (admitted.length === 0) continue;
      const site = planned && !validateOnly ? await this.#create(planned) : known;
      // Another import may have created it meanwhile, with another area.
      await this.#store(site, site === known ? admitted : await this.#admit(site, admitted, batch), batch);
    }
    for (const candidate of candidates) tally(summary, candidate);

    const withdrawn = await this.deleter.findWithdrawn(withdrawnPhotos, batch.source, sites, viewer);
    summary.withdrawnCount = new Set(withdrawn.map((photo) => `${photo.source} ${photo.photoId}`)).size;
    if (validateOnly) {
      const samplePhotos = candidates.flatMap(({ asStored }) => asStored ?? []).slice(0, SAMPLE_PHOTOS);
      return { ...summary, newSite: planned, samplePhotos };
    }
    this.#count(summary);
    return { ...summary, leftSiteIds: await this.deleter.delete(withdrawn) };
  }

  async #create(site: SiteRecord): Promise<SiteRecord> {
    try {
      return await this.sites.create(site);
    } catch (error) {
      if (ForageError.from(error).code !== 'ALREADY_EXISTS') throw error;
      return this.records.requireSite(site.siteId);
    }
  }

  /** Those inside the site, but for the photos of erased photographers. */
  async #admit(site: SiteRecord, candidates: Candidate[], batch: Batch): Promise<Candidate[]> {
    const { siteId, area, neighborSources } = site;
    const inside = candidates.filter(({ photo }) => areaHolds(area!, photo.location!));
    const digest = batch.inputDigest;
    const sameInput = digest && inside.length > 0 ? await this.records.importedInputs.list({ digest }) : [];
    return inside.filter((candidate) => {
      const tombstones = this.records.tombstones.of(candidate.photo.userId);
      if (!tombstones) return true;
      const source = sourceAt(site, candidate.photo.source || batch.source);
      const sources = [
        source,
        ...sameInput.map((input) => input.source),
        ...(source === site.source ? neighborSources : []),
      ];
      const isErased = sources.some((each) =>
        tombstones.some((tombstone) => isWithin(tombstone, { siteId, source: each })),
      );
      if (isErased) settle(candidate, 'PHOTOGRAPHER_ERASED');
      return !isErased;
    });
  }

  async #store(site: SiteRecord, candidates: Candidate[], batch: Batch): Promise<void> {
    const { validateOnly, inputDigest: digest, isFeed } = batch;
    const clock = ZoneClock.of(site.timeZone);
    const photos = candidates.map((candidate) => atSite(candidate, site, clock, batch));
    const groups = [
      ...groupBy([...photos.keys()], (index) => {
        const { source, photoId } = photos[index];
        return source === site.source ? photoId : `${source}\n${photoId}`;
      }).values(),
    ];

    const change = (stored: PhotoRecord | undefined, group: number): PhotoRecord | undefined => {
      const repeats = groups[group];
      let current = stored;
      for (const index of repeats) {
        const [next, outcome] = absorb(current, photos[index], isFeed);
        candidates[index].outcomeHere = outcome;
        if (!isRefusal(outcome)) candidates[index].asStored = next;
        current = next;
      }
      // Repeats of a photo may change a count and change it back.
      if (validateOnly || current === stored || (repeats.length > 1 && isDeepStrictEqual(current, stored)))
        return undefined;
      return current;
    };
    if (!validateOnly) {
      await this.sites.prepareFor(site, photos);
      const sources = digest ? new Set(photos.map(({ source }) => source)) : [];
      await this.records.importedInputs.insertMany(Array.from(sources, (source) => ({ digest, source })));
    }
    const keys = groups.map(([first]) => photos[first]);
    await this.records.storedPhotos.updateMany(keys, change, this.sites.changingPhotos(site.siteId));
    for (const candidate of candidates) settle(candidate, candidate.outcomeHere);
    if (validateOnly) return;
    // An erasure that began during this write may have ended without seeing it.
    await this.records.tombstones.refresh();
    const late = candidates.flatMap(({ asStored }) =>
      asStored && this.records.tombstones.hides(asStored) ? asStored : [],
    );
    await this.records.storedPhotos.delete(late);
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

function settle(candidate: Candidate, outcome: Outcome): void {
  if (OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(candidate.outcome)) candidate.outcome = outcome;
}

/** The photo as a site stores it: in one of its sources, and with its time on the site's clocks. */
function atSite(candidate: Candidate, site: Site, clock: ZoneClock, { source, isFeed }: Batch): PhotoRecord {
  const { photo } = candidate;
  const time = photo.takenTime ? believableTime(photo.takenTime, photo.uploadTime, clock) : undefined;
  if (typeof time === 'string') candidate.timeFault = time;
  const stored = PHOTOS.complete(photo);
  stored.siteId = site.siteId;
  stored.source = sourceAt(site, photo.source || source);
  stored.takenTime = typeof time === 'object' ? formatIsoTime(time) : '';
  stored.isFromFeed = isFeed;
  return stored;
}

function absorb(
  stored: PhotoRecord | undefined,
  photo: PhotoRecord,
  isFeed: boolean,
): [PhotoRecord, Outcome] {
  if (!stored) return [photo, 'stored'];
  // Two files of one source may number their photos alike. Neither may overwrite the other's.
  if (stored.userId !== photo.userId) return [stored, 'ID_OF_ANOTHER_PHOTOGRAPHER'];
  if (!isFeed && !isSamePhoto(stored, photo)) return [stored, 'ID_OF_ANOTHER_PHOTO'];
  const merged = mergePhoto(stored, photo);
  return [merged, merged === stored ? 'duplicate' : 'updated'];
}

function isRefusal(outcome: Outcome): boolean {
  return REFUSALS.some((refusal) => refusal === outcome);
}

function tally(summary: ImportSummary, { index, droppedFields, outcome, timeFault }: Candidate): void {
  if (isRefusal(outcome)) return reject(summary, index, outcome);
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
