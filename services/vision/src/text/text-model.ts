import { existsSync } from 'node:fs';
import { type EmbedTextsRequest, EmbedTextsResponse, invalidArgument } from '@forage/api';
import { LazyModel } from '../images/lazy-model.ts';
import type { HubOptions } from '../network/hub-file.ts';
import { findTextFiles, obtainTextFiles, TEXT_MODEL_ID, type TextFiles } from './text-files.ts';
import { TextProcess } from './text-process.ts';

const MAX_TEXTS = 500;
const MAX_TEXT_LENGTH = 200;

/** The text model of this process. Nothing is fetched or loaded before a text needs it. */
export class TextModel extends LazyModel<TextFiles> {
  readonly #process = new TextProcess();
  #found: TextFiles | undefined;

  override onModuleDestroy(): void {
    super.onModuleDestroy();
    this.#process.onModuleDestroy();
  }

  async embed({ texts, mayFetch }: EmbedTextsRequest): Promise<EmbedTextsResponse> {
    if (texts.length > MAX_TEXTS || texts.some(({ length }) => length > MAX_TEXT_LENGTH)) {
      const message = `Give at most ${MAX_TEXTS} texts, each of at most ${MAX_TEXT_LENGTH} characters.`;
      throw invalidArgument('texts', 'INVALID_TEXTS', message);
    }
    const files = await this.files(mayFetch && !this.isOutOfReach());
    if (!files) return EmbedTextsResponse.create();
    const senses = await this.#process.run('embed', { files, texts });
    return { texts: senses.map((vectors) => ({ vectors })), modelId: TEXT_MODEL_ID };
  }

  /** Undefined when the model is turned off or cannot be had. Checksums are computed once, unless the files vanish. */
  async files(mayFetch: boolean): Promise<TextFiles | undefined> {
    if (this.settings.textModel === 'none') return undefined;
    if (this.#found && !Object.values(this.#found).every(existsSync)) {
      this.#found = undefined;
      this.forget();
    }
    return (this.#found ??= await (mayFetch
      ? this.ready().catch(() => undefined)
      : findTextFiles(this.settings)));
  }

  protected load(options: HubOptions): Promise<TextFiles> {
    return obtainTextFiles(options);
  }
}
