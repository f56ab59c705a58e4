import { existsSync } from 'node:fs';
import { type EmbedTextsRequest, EmbedTextsResponse, ForageError, invalidArgument } from '@forage/api';
import type { Logger } from '@forage/platform';
import type { HostObserver } from '@forage/platform/host';
import type { VisionSettings } from '../settings.ts';
import { findTextFiles, obtainTextFiles, TEXT_MODEL_ID, type TextFiles } from './text-files.ts';
import { TextProcess } from './text-process.ts';

const MAX_TEXTS = 500;
const MAX_TEXT_LENGTH = 200;
/** A model that could not be fetched is not tried again for this long. */
const RETRY_AFTER_MS = 60_000;

/** The text model of this process. Nothing is fetched or loaded before a text needs it. */
export class TextModel {
  readonly #process = new TextProcess();
  readonly #stopping = new AbortController();
  #files: TextFiles | undefined;
  #fetching: Promise<TextFiles | undefined> | undefined;

  constructor(
    private readonly settings: VisionSettings,
    private readonly observer: HostObserver,
    private readonly logger: Logger,
  ) {}

  onModuleDestroy(): void {
    this.#stopping.abort();
    this.#process.onModuleDestroy();
  }

  async embed({ texts, mayFetch }: EmbedTextsRequest): Promise<EmbedTextsResponse> {
    if (texts.length > MAX_TEXTS || texts.some(({ length }) => length > MAX_TEXT_LENGTH)) {
      const message = `Give at most ${MAX_TEXTS} texts, each of at most ${MAX_TEXT_LENGTH} characters.`;
      throw invalidArgument('texts', 'INVALID_TEXTS', message);
    }
    if (this.settings.textModel === 'none') return EmbedTextsResponse.create();
    const files = mayFetch ? await this.obtain() : await this.#find();
    if (!files) return EmbedTextsResponse.create();
    const senses = await this.#process.run('embed', { files, texts });
    return { texts: senses.map((vectors) => ({ vectors })), modelId: TEXT_MODEL_ID };
  }

  /** Fetches what this machine lacks. Undefined when the model is turned off or cannot be had. */
  async obtain(): Promise<TextFiles | undefined> {
    if (this.settings.textModel === 'none') return undefined;
    return this.#checkedFiles() ?? (this.#fetching ??= this.#fetch());
  }

  async #find(): Promise<TextFiles | undefined> {
    return (this.#files = this.#checkedFiles() ?? (await findTextFiles(this.settings)));
  }

  /** Their checksums are computed once, unless the model folder is emptied. */
  #checkedFiles(): TextFiles | undefined {
    return this.#files && Object.values(this.#files).every(existsSync) ? this.#files : undefined;
  }

  async #fetch(): Promise<TextFiles | undefined> {
    const { onProgress } = this.observer;
    try {
      this.#files = await obtainTextFiles({ ...this.settings, onProgress, signal: this.#stopping.signal });
      this.#fetching = undefined;
      return this.#files;
    } catch (error) {
      setTimeout(() => (this.#fetching = undefined), RETRY_AFTER_MS).unref();
      if (error instanceof ForageError) onProgress?.(`${error.message} Words are compared by spelling.`);
      this.logger.warn({ err: error }, 'text model not fetched');
      return undefined;
    }
  }
}
