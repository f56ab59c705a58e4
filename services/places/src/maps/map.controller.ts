import { hash, randomUUID } from 'node:crypto';
import {
  encode,
  ForageError,
  type GetTileRequest,
  type Guide,
  invalidArgument,
  MapServiceDefinition,
  type SearchMapRequest,
  type SearchMapResponse,
  type SetElevationRequest,
  SetLandmarksRequest,
  type SetMapRequest,
  type Tile,
  type Upload,
  type UploadPartRequest,
  type UploadPartResponse,
} from '@forage/api';
import { Catalog, uploadedFile } from '@forage/catalog';
import { type Call, Serves } from '@forage/platform/host';
import { FileStore } from '../file-store.ts';
import { Guides } from '../guides/guides.ts';
import { Workers } from '../workers.ts';
import { checkLandmarks } from './check-map.ts';
import { Uploads } from './uploads.ts';

const MAX_ZOOM = 22;
const MAX_QUERY_LENGTH = 200;

@Serves(MapServiceDefinition, [Catalog, Guides, Uploads, FileStore, Workers])
export class MapController {
  constructor(
    private readonly catalog: Catalog,
    private readonly guides: Guides,
    private readonly uploads: Uploads,
    private readonly files: FileStore,
    private readonly workers: Workers,
  ) {}

  async uploadPart(request: UploadPartRequest): Promise<UploadPartResponse> {
    await this.catalog.requireSite(request.siteId);
    await this.uploads.add(request);
    return {};
  }

  async setMap({ siteId, upload, waysOnly }: SetMapRequest): Promise<Guide> {
    const site = await this.catalog.requireSite(siteId);
    const change = await this.#using(siteId, upload, this.workers.maps('storeMap', site, upload, waysOnly));
    return this.guides.changeMap(change);
  }

  async setElevation({ siteId, upload }: SetElevationRequest): Promise<Guide> {
    const site = await this.catalog.requireSite(siteId);
    const elevation =
      upload && (await this.#using(siteId, upload, this.workers.maps('storeElevation', site, upload)));
    return this.guides.revise(siteId, () => ({ elevation }));
  }

  async setLandmarks(request: SetLandmarksRequest): Promise<Guide> {
    const { siteId, landmarks } = request;
    const site = await this.catalog.requireSite(siteId);
    if (landmarks.length === 0) return this.guides.revise(siteId, () => ({ landmarks: undefined }));
    checkLandmarks(landmarks, site);
    const bytes = encode(SetLandmarksRequest, request);
    const summary = {
      landmarksId: randomUUID(),
      landmarkCount: landmarks.length,
      checksum: hash('sha256', bytes),
    };
    await this.files.save(uploadedFile(siteId, summary.landmarksId), bytes);
    return this.guides.revise(siteId, () => ({ landmarks: summary }));
  }

  async getTile({ siteId, zoom, x, y }: GetTileRequest, call: Call): Promise<Tile> {
    await this.catalog.requireSite(siteId, call);
    if (zoom > MAX_ZOOM || Math.max(x, y) >= 2 ** zoom) {
      const message = `Give a zoom from 0 to ${MAX_ZOOM}, and a column and a row below 2 to the power of the zoom.`;
      throw invalidArgument('zoom', 'INVALID_TILE', message);
    }
    const { map, ways } = await this.catalog.guides.get(siteId);
    return {
      data: Buffer.from(map ? await this.workers.drawing('tile', { siteId, map, ways }, zoom, x, y) : []),
    };
  }

  async searchMap({ siteId, query }: SearchMapRequest, call: Call): Promise<SearchMapResponse> {
    await this.catalog.requireSite(siteId, call);
    if (query.length > MAX_QUERY_LENGTH)
      throw invalidArgument('query', 'INVALID_QUERY', `Search with at most ${MAX_QUERY_LENGTH} characters.`);
    const { map, ways } = await this.catalog.guides.get(siteId);
    return { places: map ? await this.workers.drawing('search', { siteId, map, ways }, query) : [] };
  }

  /** Parts are dropped once they are used or refused. Those of an incomplete upload wait for the rest. */
  async #using<Result>(siteId: string, upload: Upload | undefined, work: Promise<Result>): Promise<Result> {
    const [outcome] = await Promise.allSettled([work]);
    const isSettled =
      outcome.status === 'fulfilled' || ForageError.from(outcome.reason).code === 'INVALID_ARGUMENT';
    if (upload && isSettled) await this.uploads.drop(siteId, upload.uploadId);
    return work;
  }
}
