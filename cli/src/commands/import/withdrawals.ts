import { type Fields, type Photo, PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { usableLocation } from '@forage/formats/location';
import type { RejectedRecord } from '@forage/formats/photos';
import { groupBy } from '@forage/snapshot';
import type { Destination } from './destination.ts';
import type { Tally } from './tally.ts';

const PHOTOS_PER_REQUEST = 1500;
const MAX_WAITING = 20_000;

/** The photos that an import marks private, hidden or deleted. They are sent last, so that such a mark wins. */
export class Withdrawals {
  readonly #waiting: { photo: Fields<Photo>; source?: string }[] = [];

  constructor(
    private readonly forage: Connection,
    private readonly destination: Destination,
    private readonly tally: Tally,
  ) {}

  /** The caller then awaits `send`. */
  get isFull(): boolean {
    return this.#waiting.length >= MAX_WAITING;
  }

  add({ withdrawn }: RejectedRecord): void {
    if (!withdrawn) return;
    const { photoId, userId, takenTime, uploadTime, pageUrl, imageUrl } = withdrawn.read().photo;
    const { source } = withdrawn;
    // Beside its ids, what tells it from another file's photo of the same number.
    const place = usableLocation(withdrawn.location);
    const location = typeof place === 'string' ? undefined : place;
    const photo = { photoId, userId, location, takenTime, uploadTime, pageUrl, imageUrl };
    // A copy, since slices would keep their whole chunk of the file in memory.
    if (userId || source) this.#waiting.push(structuredClone({ photo, source }));
  }

  async send(): Promise<void> {
    const { siteId, isDryRun, sites, newSite } = this.destination;
    const { summary } = this.tally;
    const waiting = this.#waiting.splice(0);
    if (sites.length === 0 || (newSite && (isDryRun || this.tally.keptCount === 0))) return;
    for (const [source, entries] of groupBy(waiting, (entry) => entry.source)) {
      while (entries.length > 0) {
        const withdrawnPhotos = entries.splice(0, PHOTOS_PER_REQUEST).map(({ photo }) => photo);
        const { withdrawnCount, leftSiteIds } = await this.forage
          .to(PhotoServiceDefinition)
          .importPhotos({ siteId, source, withdrawnPhotos, validateOnly: isDryRun });
        summary.withdrawnCount += withdrawnCount;
        summary.leftSiteIds = [...new Set([...summary.leftSiteIds, ...leftSiteIds])];
      }
    }
  }
}
