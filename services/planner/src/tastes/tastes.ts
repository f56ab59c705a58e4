import { createHash } from 'node:crypto';
import {
  encode,
  ForageError,
  limitHeaders,
  type Viewer,
  MatchTasteRequest,
  type PlanWalkRequest,
  ProfilingServiceDefinition,
  TasteMatch,
} from '@forage/api';
import { type Catalog, type SiteRecord, versionKey } from '@forage/catalog';
import { type Logger } from '@forage/platform';
import type { Peers } from '@forage/platform/host';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../caller.ts';

/** A user's new photos at another site show in their walks after this long. */
const FRESH_MS = 60_000;
const CACHE_BYTES = 16 * 2 ** 20;
/** A call outlasts the wait for it, so that asking again finds its answer. It may have to fetch the network. */
const CALL_TIMEOUT_MS = 120_000;
/** Images and interests may have to wait for a model to load. */
const MODEL_WAIT_FACTOR = 10;
/** The rest of the caller's time is for the walk itself. */
const DEADLINE_SHARE = 0.5;

/** Trying again would not help, so the caller has to hear of these. */
const REQUEST_FAULTS = ['INVALID_ARGUMENT', 'FAILED_PRECONDITION'];

const NOT_AVAILABLE = TasteMatch.create({
  unknownReason: 'the taste is not available at the moment, so try again',
});

/** Asks profiling for tastes. A walk does not fail or hang for want of one. */
export class Tastes {
  /** A server sets less. The host of one command starts cold, and its user would rather wait than get the general walk. */
  waitSeconds = CALL_TIMEOUT_MS / 1000;
  readonly #matches = new LRUCache<
    string,
    TasteMatch,
    { request: MatchTasteRequest; headers: Record<string, string> }
  >({
    ttl: FRESH_MS,
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ similarities }) => 4000 + 8 * similarities.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: { request, headers } }) =>
      this.peers.to(ProfilingServiceDefinition).matchTaste(request, { timeoutMs: CALL_TIMEOUT_MS, headers }),
  });

  constructor(
    private readonly peers: Pick<Peers, 'to'>,
    private readonly catalog: { tombstones: Pick<Catalog['tombstones'], 'of'> },
    private readonly logger: Logger,
  ) {}

  /**
   * Undefined when the request asks for no taste.
   * @param month Of the walk, from 1 to 12. Zero for any.
   */
  async of(
    walk: PlanWalkRequest,
    site: SiteRecord,
    version: number,
    caller: Caller & Pick<Viewer, 'sitePatterns'>,
    month = 0,
  ): Promise<TasteMatch | undefined> {
    const { userId, source, interests, images, excludedPhotoIds } = walk;
    if (!userId && interests.length === 0 && images.length === 0) return undefined;

    const request = {
      siteId: site.siteId,
      modelVersion: version,
      userId,
      source,
      interests,
      images,
      excludedPhotoIds,
      month,
    };
    const digest = createHash('sha256').update(encode(MatchTasteRequest, request)).digest('hex');
    const key = `${versionKey(site, version)}/${site.revision}/${digest}/${caller.sitePatterns?.join()}`;
    const context = { request, headers: limitHeaders(caller) };
    // Only profiling can tell whether it is this person who was erased, or a namesake.
    const forceRefresh = this.catalog.tombstones.of(userId) !== undefined;
    let timer: NodeJS.Timeout | undefined;
    const gaveUp = new Promise<TasteMatch>((resolve) => {
      timer = setTimeout(resolve, this.#waitMs(walk, caller), NOT_AVAILABLE);
    });
    try {
      return await Promise.race([this.#matches.forceFetch(key, { context, forceRefresh }), gaveUp]);
    } catch (error) {
      if (error instanceof ForageError && REQUEST_FAULTS.includes(error.code)) throw error;
      this.logger.warn({ err: error }, 'taste not found');
      return NOT_AVAILABLE;
    } finally {
      clearTimeout(timer);
    }
  }

  #waitMs({ images, interests }: PlanWalkRequest, { deadlineMs }: Caller): number {
    const allowedMs =
      1000 * this.waitSeconds * (images.length + interests.length > 0 ? MODEL_WAIT_FACTOR : 1);
    return Math.max(1, Math.min(allowedMs, DEADLINE_SHARE * (deadlineMs - Date.now())));
  }
}
