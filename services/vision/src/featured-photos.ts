import { type FeaturedPhoto, ForageError, type GetThumbnailRequest, type Viewer } from '@forage/api';
import { type BuildId, type Catalog, ModelVersions } from '@forage/catalog';
import { isAtSpot, SHOWN_PHOTO_COUNTS, withCredits } from '@forage/content';

const MEMORY_MB = 32;
const BYTES_PER_PHOTO = 600;

/** Answers show the first photos of such a list that are still stored. */
interface PhotoList {
  photos: FeaturedPhoto[];
  shownCount: number;
}

interface Featured {
  /** By the id of each of their photos. */
  lists: Map<string, PhotoList[]>;
  sizeBytes: number;
}

/** Knows which photos the answers to a `read` token show, and so whose pixels it may have. */
export class FeaturedPhotos {
  readonly #versions: ModelVersions<Featured>;

  constructor(private readonly catalog: Catalog) {
    this.#versions = new ModelVersions(catalog, (build) => this.#load(build), MEMORY_MB);
  }

  /** Returns the photo's source. The refusal is the same whether or not there is such a photo. */
  async require(request: GetThumbnailRequest, viewer: Viewer): Promise<string> {
    const { model } = await this.#versions.open(request, viewer);
    const lists = model.lists.get(request.photoId) ?? [];
    const stored = await withCredits(
      this.catalog,
      lists.map(({ photos }) => photos),
    );
    const shown = stored.flatMap((photos, index) => photos.slice(0, lists[index].shownCount));
    const photo = shown.find(
      ({ photoId, source }) => photoId === request.photoId && ['', source].includes(request.source),
    );
    if (photo) return photo.source;
    const message = `Site "${request.siteId}" features no such photo; give one from its spots, topics or highlights.`;
    throw new ForageError('NOT_FOUND', 'PHOTO_NOT_FEATURED', message, 'photo_id');
  }

  async #load(build: BuildId): Promise<Featured> {
    const { spots, contrast, paper } = await this.catalog.artifacts.load(build, 'character');
    const { topics } = await this.catalog.artifacts.load(build, 'topics');
    const highlights = [...contrast!.popularPhotos, ...paper!.popularPhotos];
    const all = [
      ...spots.map(({ photos }) => ({ photos, shownCount: SHOWN_PHOTO_COUNTS.spot })),
      ...topics.map(({ photos }) => ({ photos, shownCount: SHOWN_PHOTO_COUNTS.topic })),
      ...highlights.map((photo) => ({ photos: [photo], shownCount: 1 })),
    ];
    const lists = new Map<string, PhotoList[]>();
    for (const list of all) {
      list.photos = list.photos.filter(isAtSpot);
      for (const { photoId } of list.photos) lists.set(photoId, [...(lists.get(photoId) ?? []), list]);
    }
    return { lists, sizeBytes: BYTES_PER_PHOTO * (1 + lists.size) };
  }
}
