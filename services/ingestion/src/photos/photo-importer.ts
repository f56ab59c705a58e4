import {
  type ImportPhotosRequest,
  ImportSummary,
  invalidArgument,
  MAX_PHOTOS_PER_IMPORT,
  type Photo,
  type Site,
} from '@forage/api';
import { areaHolds } from '@forage/geo';
import { type Catalog, photoKey } from '@forage/platform';
import { formatIsoTime, ZoneClock } from '@forage/time';
import { Counter, type Registry } from 'prom-client';
import type { Sites } from '../sites/sites.ts';
import { mergePhoto } from './merge-photo.ts';
import { validatePhoto, type ValidPhoto } from './validate-photo.ts';

/** A photo that falls in several sites counts once, under the last of these that applies in any of them. */
const OUTCOMES = ['outside', 'id_taken', 'duplicate', 'updated', 'stored'] as const;
type Outcome = (typeof OUTCOMES)[number];

interface Candidate extends ValidPhoto {
  index: number;
  outcome: Outcome;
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

  async import({ siteId, photos, validateOnly }: ImportPhotosRequest): Promise<ImportSummary> {
    if (photos.length > MAX_PHOTOS_PER_IMPORT) {
      throw invalidArgument(
        'photos',
        'BATCH_TOO_LARGE',
        `Send at most ${MAX_PHOTOS_PER_IMPORT} photos a call.`,
      );
    }
    const sites = siteId ? [await this.catalog.requireSite(siteId)] : await this.catalog.sites.list();
    const summary = ImportSummary.create();
    const candidates: Candidate[] = [];
    photos.forEach((photo, index) => {
      const valid = validatePhoto(photo);
      if (typeof valid === 'string') reject(summary, index, valid);
      else candidates.push({ index, outcome: 'outside', ...valid });
    });

    for (const site of sites) {
      const inside = candidates.filter(({ location }) => areaHolds(site.area!, location));
      if (inside.length > 0) await this.#store(site, inside, validateOnly);
    }
    for (const candidate of candidates) tally(summary, candidate);
    if (!validateOnly) this.#count(summary);
    return summary;
  }

  async #store(site: Site, candidates: Candidate[], validateOnly: boolean): Promise<void> {
    const { siteId, timeZone } = site;
    const clock = ZoneClock.of(timeZone);
    const byKey = new Map<string, Candidate[]>();
    for (const candidate of candidates) {
      const key = photoKey(siteId, candidate.photo.photoId);
      if (!byKey.get(key)?.push(candidate)) byKey.set(key, [candidate]);
    }

    const outcomes = new Map<Candidate, Outcome>();
    let changes = 0;
    const change = (stored: Photo | undefined, key: string): Photo | undefined => {
      let current = stored;
      for (const candidate of byKey.get(key)!) {
        const takenTime = candidate.taken ? formatIsoTime(clock.localize(candidate.taken)) : '';
        const [next, outcome] = absorb(current, { ...candidate.photo, takenTime });
        outcomes.set(candidate, outcome);
        current = next;
      }
      if (validateOnly || current === stored) return undefined;
      changes++;
      return current;
    };
    // The bounds grow first, so that a cut-off import never leaves a stored photo beyond them.
    if (!validateOnly)
      await this.sites.growAround(
        site,
        candidates.map(({ location }) => location),
      );
    await this.catalog.photos.updateMany([...byKey.keys()], change);
    if (changes > 0) await this.sites.noteChangedPhotos(siteId);

    for (const [candidate, outcome] of outcomes) {
      if (OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(candidate.outcome)) candidate.outcome = outcome;
    }
  }

  #count({ storedCount, duplicateCount, outsideCount, rejections }: ImportSummary): void {
    this.#imported.inc({ outcome: 'stored' }, storedCount);
    this.#imported.inc({ outcome: 'duplicate' }, duplicateCount);
    this.#imported.inc({ outcome: 'outside' }, outsideCount);
    for (const [reason, count] of Object.entries(rejections)) this.#rejected.inc({ reason }, count);
  }
}

function absorb(stored: Photo | undefined, photo: Photo): [Photo, Outcome] {
  if (!stored) return [photo, 'stored'];
  // Two sources may number their photos alike. Neither may overwrite the other's.
  if (stored.userId !== photo.userId) return [stored, 'id_taken'];
  const merged = mergePhoto(stored, photo);
  return [merged, merged === stored ? 'duplicate' : 'updated'];
}

function tally(summary: ImportSummary, { index, outcome, droppedFields }: Candidate): void {
  if (outcome === 'id_taken') return reject(summary, index, 'ID_OF_ANOTHER_PHOTOGRAPHER');
  if (outcome === 'outside') {
    summary.outsideCount++;
    return;
  }
  if (outcome === 'stored') summary.storedCount++;
  else summary.duplicateCount++;
  if (outcome === 'updated') summary.updatedCount++;
  for (const reason of droppedFields)
    summary.droppedFields[reason] = (summary.droppedFields[reason] ?? 0) + 1;
}

function reject(summary: ImportSummary, index: number, reason: string): void {
  summary.rejections[reason] = (summary.rejections[reason] ?? 0) + 1;
  summary.rejectedPhotos.push({ index, reason });
}
