// The tables that ingestion alone writes.
import { type BoundingBox, Build, DeadLetter, Erasure, Photo, type PublicEvent, Site } from '@forage/api';
import { defineTable, type DocumentOf } from '@forage/platform';

export const SITES = defineTable({
  name: 'sites',
  message: Site,
  fields: {
    /** A random id for each retained version. A restored backup uses version numbers again, but never these. */
    buildIds: {} as Record<number, string>,
    /** The sources of other sites that it overlapped when it was created. Their erasures bind its imports too. */
    neighborSources: [] as string[],
    outbox: [] as PublicEvent[],
    /** Set while a backup is being restored into it. */
    restore: undefined as { backupId: string; modelVersion: number } | undefined,
  },
  key: ['siteId'],
});
export type SiteRecord = DocumentOf<typeof SITES>;

/** All that stays of a site. Its successors go on counting versions, and share its source and so its erasures. */
export const DELETED_SITES = defineTable({
  name: 'deleted_sites',
  fields: { siteId: '', latestVersion: 0, source: '', roughBounds: undefined as BoundingBox | undefined },
  key: ['siteId'],
});

/** The sources under which each file has been imported. */
export const IMPORTED_INPUTS = defineTable({
  name: 'imported_inputs',
  fields: { digest: '', source: '' },
  key: ['digest', 'source'],
});

export const PHOTOS = defineTable({
  name: 'photos',
  message: Photo,
  fields: { siteId: '', isFromFeed: false as boolean },
  key: ['siteId', 'photoId', 'source'],
  indexes: [['userId', 'photoId']],
  isSharded: true,
});
export type PhotoRecord = DocumentOf<typeof PHOTOS>;

/** Who has lost a photo at a site. Its model versions may hold them although its photos do not. */
export const FORMER_PHOTOGRAPHERS = defineTable({
  name: 'former_photographers',
  fields: { siteId: '', source: '', photographerHash: '' },
  key: ['siteId', 'source', 'photographerHash'],
  indexes: [['photographerHash']],
  isSharded: true,
});

export const BUILDS = defineTable({
  name: 'builds',
  message: Build,
  fields: { imageRevision: 0, outbox: [] as PublicEvent[] },
  key: ['siteId', 'version'],
  indexes: [['state']],
});
export type BuildRecord = DocumentOf<typeof BUILDS>;

/** When each temporary build is dropped. */
export const BUILD_EXPIRIES = defineTable({
  name: 'build_expiries',
  fields: { siteId: '', version: 0, expireTime: undefined as Date | undefined },
  key: ['siteId', 'version'],
});

/** Whom an erasure is about. */
export interface ErasedPhotographer {
  photographerHash: string;
  /** Empty for every source. */
  source: string;
  /** Sites of that source where the id is somebody else's. */
  sparedSiteIds: string[];
  /** An erasure that came with a site's backup binds that site alone. Otherwise empty. */
  onlySiteId: string;
}

/** A log, numbered from 1, so that a process reads only what is new. */
export const TOMBSTONES = defineTable({
  name: 'tombstones',
  fields: { number: 0, photographerHash: '', source: '', sparedSiteIds: [] as string[], onlySiteId: '' },
  key: ['number'],
});

/** The unfinished erasures. The photographer's id goes with the record, when all else of theirs has gone. */
export const ERASURES = defineTable({
  name: 'erasures',
  message: Erasure,
  fields: { userId: '', sparedSiteIds: [] as string[], onlySiteId: '' },
  key: ['erasureId'],
});
export type ErasureRecord = DocumentOf<typeof ERASURES>;

/** Those that wait for an operator. */
export const DEAD_LETTERS_WAITING = defineTable({
  name: 'dead_letters',
  message: DeadLetter,
  key: ['deadLetterId'],
  blob: 'payload',
});

/** Those that were replayed or discarded, since the bus may deliver them again. */
export const DEAD_LETTERS_RESOLVED = defineTable({
  name: 'resolved_dead_letters',
  fields: { deadLetterId: '' },
  key: ['deadLetterId'],
});
