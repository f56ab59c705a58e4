import { type Photo, Placement, type SiteSettings, Snapshot, type TermLists } from '@forage/api';
import { type Point, wrapLongitude } from '@forage/geo';
import { seedFrom } from '@forage/random';
import { parseIsoTime, secondOfDay, SECONDS_PER_DAY, ZoneClock } from '@forage/time';
import { discountBulkEdits } from './bulk-edits.ts';
import { Interner } from './interner.ts';

/** Equation 9's weights are those of the authors' program. The printed ones saturate at 30 views. */
export const DEFAULT_SETTINGS: SiteSettings = { personal: false, viewWeight: 0.003, likeWeight: 0.1 };

/** A name comes early in a title, and a longer one is a story. */
const TITLE_START = /^.{0,100}/su;
/** Such as IMG_1234, DSC01234.JPG or 2016-12-16 17.37.47: most titles are what the camera or an app called the file. */
const FILE_NAME = /^[^\p{L}]*[a-z]{0,5}[_-]?\d{3}[^\p{L}]*(\.\w+)?$/iu;

export interface SnapshotSite {
  siteId: string;
  timeZone: string;
  settings?: SiteSettings | undefined;
}

/** Turns a site's photos, given one by one in order of id, into columns. */
export class SnapshotBuilder {
  readonly #snapshot: Snapshot;
  readonly #clock: ZoneClock;
  /** By source and id. */
  readonly #photographers = new Map<string, Map<string, number>>();
  readonly #addTags: (labels: string[]) => void;
  readonly #addMachineTags: (labels: string[]) => void;

  constructor({ siteId, timeZone, settings = DEFAULT_SETTINGS }: SnapshotSite) {
    this.#snapshot = Snapshot.create({ siteId, timeZone, settings, tags: {}, machineTags: {} });
    this.#clock = ZoneClock.of(timeZone);
    this.#addTags = termListWriter(this.#snapshot.tags!);
    this.#addMachineTags = termListWriter(this.#snapshot.machineTags!);
  }

  get photoCount(): number {
    return this.#snapshot.photoIds.length;
  }

  add(photo: Photo, imageId = ''): void {
    const snapshot = this.#snapshot;
    snapshot.photoIds.push(photo.photoId);
    snapshot.imageIds.push(imageId);
    snapshot.photographers.push(this.#photographerOf(photo));
    snapshot.latitudes.push(photo.location!.latitude);
    snapshot.longitudes.push(photo.location!.longitude);
    snapshot.placements.push(photo.coarseLocation ? Placement.COARSE : Placement.EXACT);
    snapshot.viewCounts.push(photo.viewCount ?? NaN);
    snapshot.likeCounts.push(photo.likeCount ?? NaN);
    const row = snapshot.photoIds.length - 1;
    const title = photo.title && TITLE_START.exec(photo.title)![0];
    if (title && !FILE_NAME.test(title)) padTo(snapshot.titles, row, '').push(title);
    if (photo.headingDegrees !== undefined)
      padTo(snapshot.headingsDegrees, row, NaN).push(photo.headingDegrees);
    this.#addTags(photo.tags);
    this.#addMachineTags(photo.machineTags.map(({ label }) => label));

    const given = parseIsoTime(photo.takenTime);
    const taken = given && this.#clock.localize(given);
    snapshot.takenDays.push(taken ? Math.floor(taken.wallSeconds / SECONDS_PER_DAY) : NaN);
    snapshot.takenSeconds.push(taken?.hasTimeOfDay ? taken.wallSeconds - taken.offsetSeconds! : NaN);
    snapshot.secondsOfDay.push(taken?.hasTimeOfDay ? secondOfDay(taken.wallSeconds) : NaN);
  }

  /** Needs at least one photo. */
  finish(): Snapshot {
    const snapshot = this.#snapshot;
    if (snapshot.titles.length > 0) padTo(snapshot.titles, this.photoCount, '');
    if (snapshot.headingsDegrees.length > 0) padTo(snapshot.headingsDegrees, this.photoCount, NaN);
    discountBulkEdits(snapshot);
    snapshot.origin = medianPoint(snapshot);
    snapshot.seed = seedFrom(new Uint8Array(new Float64Array(snapshot.latitudes).buffer));
    return snapshot;
  }

  #photographerOf({ source, userId }: Photo): number {
    const byId = this.#photographers.get(source) ?? new Map<string, number>();
    let photographer = byId.get(userId);
    if (photographer === undefined) {
      photographer = this.#snapshot.userIds.push(userId) - 1;
      this.#snapshot.userSources.push(source);
      this.#photographers.set(source, byId.set(userId, photographer));
    }
    return photographer;
  }
}

/** The snapshot of photos that are already in memory. */
export function snapshotOf(site: SnapshotSite, photos: Iterable<Photo>): Snapshot {
  const builder = new SnapshotBuilder(site);
  for (const photo of photos) builder.add(photo);
  return builder.finish();
}

/** A column that many sites lack takes no room until it has a value. */
function padTo<Value>(column: Value[], length: number, unknown: Value): Value[] {
  while (column.length < length) column.push(unknown);
  return column;
}

function termListWriter({ vocabulary, offsets, terms }: TermLists): (labels: string[]) => void {
  const interner = new Interner(vocabulary);
  offsets.push(0);
  return (labels) => {
    const start = terms.length;
    for (const label of labels) {
      const term = interner.indexOf(label.toLowerCase());
      if (!terms.includes(term, start)) terms.push(term);
    }
    offsets.push(terms.length);
  };
}

function medianPoint({ latitudes, longitudes }: Snapshot): Point {
  const median = (values: Float64Array): number => values.sort()[values.length >> 1];
  // Measured from one of the photos, so that the 180th meridian does not split the site.
  const degreesEast = new Float64Array(longitudes).map((longitude) =>
    wrapLongitude(longitude - longitudes[0]),
  );
  return {
    latitude: median(new Float64Array(latitudes)),
    longitude: wrapLongitude(longitudes[0] + median(degreesEast)),
  };
}
