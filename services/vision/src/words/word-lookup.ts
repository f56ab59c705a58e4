import { setImmediate as yieldTurn } from 'node:timers/promises';
import { type FindWordsRequest, ForageError, ImageWords, invalidArgument } from '@forage/api';
import { type BuildId, type Catalog, photographerHash, sourceAt } from '@forage/catalog';
import type { PhotoImageRecord } from '@forage/catalog/tables/vision';
import { LRUCache } from 'lru-cache';
import type { Recognizer } from '../concepts/recognizer.ts';
import type { ActiveModel } from '../images/active-model.ts';
import type { Embedder } from '../images/embedder.ts';
import type { ImageStore } from '../images/image-store.ts';

const MAX_STORED_IMAGES = 200;
const MAX_SENT_IMAGES = 20;
const CACHED_CODEBOOKS = 32;

/** Empty for a version that has no visual words. */
interface Vocabulary {
  modelId?: string;
  wordsOf?: (patches: Int8Array) => number[];
}

/** Tells images from anywhere in the words of one model version. */
export class WordLookup {
  /** By the checksum of the version's words. */
  readonly #vocabularies = new LRUCache<string, Vocabulary, BuildId>({
    max: CACHED_CODEBOOKS,
    ignoreFetchAbort: true,
    fetchMethod: (_, __, { context }) => this.#loadVocabulary(context),
  });

  constructor(
    private readonly catalog: Catalog,
    private readonly images: ImageStore,
    private readonly model: ActiveModel,
    private readonly recognizer: Recognizer,
    private readonly embedder: Embedder,
  ) {}

  async find(request: FindWordsRequest): Promise<ImageWords[]> {
    const { userId, images } = request;
    if ((userId === '') === (images.length === 0)) {
      throw invalidArgument('user_id', 'USER_OR_IMAGES', 'Give either a user id or some images.');
    }
    if (images.length > MAX_SENT_IMAGES) {
      throw invalidArgument('images', 'TOO_MANY_IMAGES', `Send at most ${MAX_SENT_IMAGES} images.`);
    }
    const build = await this.catalog.requireBuild(request);
    return userId ? this.#ofPhotographer(build, request) : this.#ofFiles(build, images);
  }

  async #ofFiles(build: BuildId, files: Buffer[]): Promise<ImageWords[]> {
    const { modelId, wordsOf } = await this.#vocabularyOf(build);
    if (modelId && modelId !== (await this.model.id())) {
      const message = `Version ${build.version} was built with another vision model.`;
      throw new ForageError('FAILED_PRECONDITION', 'MODEL_CHANGED', message, 'version');
    }
    // Where there are visual words they say more than concepts, and the slow model is not worth the wait.
    const see = async (file: Buffer): Promise<ImageWords> => {
      const recognized = wordsOf ? undefined : await this.recognizer.recognizeFile(file);
      const { patches, concepts } = recognized ?? (await this.model.embedFile(file));
      return ImageWords.create({ words: wordsOf?.(patches), concepts });
    };
    const describe = (file: Buffer, index: number): Promise<ImageWords> =>
      see(file).catch((error: unknown) => {
        if (!(error instanceof ForageError) || error.code !== 'INVALID_ARGUMENT') throw error;
        throw invalidArgument(
          `images[${index}]`,
          error.reason,
          error.message.replace('The image', `Image ${index + 1}`),
        );
      });
    return Promise.all(files.map(describe));
  }

  async #ofPhotographer(build: BuildId, { userId, source }: FindWordsRequest): Promise<ImageWords[]> {
    const links = await this.#sampleOf(
      userId,
      sourceAt(await this.catalog.requireSite(build.siteId), source),
    );
    if (links.length === 0) return [];
    const imageIds = links.map(({ imageId }) => imageId);
    const activeId = await this.model.id();
    const { modelId = activeId, wordsOf } = await this.#vocabularyOf(build);
    // Their other sites may never have been built, or only with another model.
    if (wordsOf && modelId === activeId)
      await Promise.all(imageIds.map((imageId) => this.embedder.ensure(imageId)));

    const results = await this.images.conceptsOf(imageIds, modelId);
    const { model } = this.recognizer;
    const recognized = model ? await this.images.conceptsOf(imageIds, model.modelId) : [];
    const patches = wordsOf && (await this.images.patchesOf(imageIds, modelId));
    const found: ImageWords[] = [];
    for (const [index, { siteId, photoId }] of links.entries()) {
      const result = results[index];
      if (!result || result.failureReason) continue;
      const { concepts } = recognized[index] ?? result;
      found.push({ siteId, photoId, concepts, words: wordsOf?.(patches![index]) ?? [] });
      await yieldTurn();
    }
    return found;
  }

  /** In order of image id, which is as good as random. An image counts once, however many sites hold it. */
  async #sampleOf(userId: string, source: string): Promise<PhotoImageRecord[]> {
    const links = (
      await this.catalog.photoImages.list({ photographerHash: photographerHash(userId) })
    ).filter((link) => link.source === source && link.imageId);
    const photos = await this.catalog.photos.getMany(links);
    const living = links.filter((_, index) => photos[index]?.userId === userId);
    const byImage = new Map(living.toReversed().map((link) => [link.imageId, link]));
    return [...byImage.keys()]
      .sort()
      .slice(0, MAX_STORED_IMAGES)
      .map((imageId) => byImage.get(imageId)!);
  }

  async #vocabularyOf(build: BuildId): Promise<Vocabulary> {
    const manifest = (await this.catalog.artifacts.manifestsOf(build)).get('words');
    // Without a manifest, loading gives the right error.
    if (!manifest) return this.#loadVocabulary(build);
    return manifest.parameters.visionModel
      ? this.#vocabularies.forceFetch(manifest.checksum, { context: build })
      : {};
  }

  async #loadVocabulary(build: BuildId): Promise<Vocabulary> {
    const { codebook } = await this.catalog.artifacts.load(build, 'words', ['codebook']);
    const { wordFinder } = await import('./visual-words.ts');
    return codebook ? { modelId: codebook.modelId, wordsOf: wordFinder(codebook) } : {};
  }
}
