import { PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { RejectedRecord } from '@forage/formats/photos';
import { groupBy } from '@forage/snapshot';
import type { Destination } from './destination.ts';
import type { Tally } from './tally.ts';

const PHOTOS_PER_REQUEST = 1500;
const MAX_WAITING = 100_000;

/** The photos that an import marks private, hidden or deleted. They are sent last, so that such a mark wins. */
export class Withdrawals {
  readonly #waiting: { photoId: string; userId: string; source?: string }[] = [];

  constructor(
    private readonly forage: Connection,
    private readonly destination: Destination,
    private readonly tally: Tally,
  ) {}

  /** The caller then awaits `send`. */
  get isFull(): boolean {
    return this.#waiting.length >= MAX_WAITING;
  }

  add({ readWithdrawn, source }: RejectedRecord): void {
    if (!readWithdrawn) return;
    const { photoId, userId } = readWithdrawn();
    // A copy, since slices would keep their whole chunk of the file in memory.
    if (userId || source) this.#waiting.push(structuredClone({ photoId, userId, source }));
  }

  async send(): Promise<void> {
    const { siteId, isDryRun, sites, newSite } = this.destination;
    const { summary } = this.tally;
    const waiting = this.#waiting.splice(0);
    if (sites.length === 0 || (newSite && (isDryRun || this.tally.keptCount === 0))) return;
    for (const [source, photos] of groupBy(waiting, (photo) => photo.source)) {
      while (photos.length > 0) {
        const withdrawnPhotos = photos
          .splice(0, PHOTOS_PER_REQUEST)
          .map(({ photoId, userId }) => ({ photoId, userId }));
        const { withdrawnCount, leftSiteIds } = await this.forage
          .to(PhotoServiceDefinition)
          .importPhotos({ siteId, source, withdrawnPhotos, validateOnly: isDryRun });
        summary.withdrawnCount += withdrawnCount;
        summary.leftSiteIds = [...new Set([...summary.leftSiteIds, ...leftSiteIds])];
      }
    }
  }
}
