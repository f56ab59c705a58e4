import { NameSource, SightServiceDefinition, VisionServiceDefinition } from '@forage/api';
import type { OpenVersion } from '@forage/catalog';
import { unpackVector } from '@forage/content';
import type { Logger } from '@forage/platform';
import type { Call, Peers } from '@forage/platform/host';
import { LRUCache } from 'lru-cache';
import type { SiteTopics } from '../site-topics.ts';
import { type Embed, type Interest, type Senses, understand } from './interests.ts';
import { keysOfWords, type NamedSight } from './spelled.ts';

const MAX_SIGHTS = 1000;
const SIGHTS_TIMEOUT_MS = 10_000;
/** Sights' names are asked for again and again. These take up to 20 MB. */
const CACHED_TEXTS = 4000;

export interface Interests {
  interests: Interest[];
  sights: NamedSight[];
  spellingOnly: boolean;
}

/** Reads interests with the sights from places and the text model from vision. Without either, it does with less. */
export class InterestReader {
  /** By the version's text model and the text. */
  readonly #senses = new LRUCache<string, Senses>({ max: CACHED_TEXTS });

  constructor(
    private readonly peers: Pick<Peers, 'to'>,
    private readonly logger: Logger,
  ) {}

  async read(texts: string[], opened: OpenVersion<SiteTopics>, call: Call): Promise<Interests> {
    if (texts.length === 0) return { interests: [], sights: [], spellingOnly: false };
    const { site, model } = opened;
    const sights = await this.#sightsOf(opened);
    // A site that has only sights uses the model if it happens to be there.
    let spellingOnly = !model.textModelId && (model.subjects.length > 0 || !!site.settings!.spellingOnly);
    const embed: Embed = async (some) => {
      const senses = spellingOnly ? undefined : await this.#embed(some, model, call);
      spellingOnly ||= !senses;
      return senses;
    };
    const interests: Interest[] = [];
    const isBare = model.subjects.length === 0 && sights.length === 0;
    for (const text of texts)
      interests.push(await understand(text, model.subjects, sights, isBare ? async () => undefined : embed));
    return { interests, sights, spellingOnly };
  }

  async #sightsOf({ site, version, model }: OpenVersion<SiteTopics>): Promise<NamedSight[]> {
    const request = { siteId: site.siteId, modelVersion: version, pageSize: MAX_SIGHTS };
    const listed = await this.peers
      .to(SightServiceDefinition)
      .listSights(request, { timeoutMs: SIGHTS_TIMEOUT_MS })
      .catch((error: unknown) => this.#doWithout(error, 'sights not listed'));
    return (listed?.sights ?? [])
      .filter(({ nameSource }) => nameSource !== NameSource.DESCRIPTION)
      .map((sight) => ({
        ...sight,
        wordKeys: keysOfWords(sight.displayName),
        spots: sight.spotIds.map((spotId) => model.spotNumbers.get(spotId)!),
      }));
  }

  async #embed(texts: string[], { textModelId }: SiteTopics, call: Call): Promise<Senses[] | undefined> {
    const keyOf = (text: string): string => `${textModelId}/${text}`;
    const known = new Map(texts.map((text) => [text, this.#senses.get(keyOf(text))]));
    const missing = texts.filter((text) => !known.get(text));
    if (missing.length > 0) {
      const found = await this.peers
        .to(VisionServiceDefinition)
        .embedTexts(
          { texts: missing, mayFetch: textModelId !== '' },
          { timeoutMs: call.deadlineMs - Date.now() },
        )
        .catch((error: unknown) => this.#doWithout(error, 'texts not embedded'));
      if (!found?.modelId || (textModelId && textModelId !== found.modelId)) return undefined;
      missing.forEach((text, at) => {
        known.set(text, found.texts[at].vectors.map(unpackVector));
        this.#senses.set(keyOf(text), known.get(text));
      });
    }
    return texts.map((text) => known.get(text)!);
  }

  #doWithout(error: unknown, message: string): undefined {
    this.logger.warn({ err: error }, message);
  }
}
