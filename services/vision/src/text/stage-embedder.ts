import { ForageError, type SiteSettings } from '@forage/api';
import type { Catalog } from '@forage/catalog';
import { readVisionSettings } from '../settings.ts';
import type { Embed } from '../words/word-meanings.ts';
import { findTextFiles, TEXT_MODEL_ID } from './text-files.ts';
import { TextProcess } from './text-process.ts';

/**
 * Embeds the labels that the site's serving version did not have, in a process of its own, so that no visitor's
 * interest waits for them. It fetches nothing.
 */
export function stageEmbedder(catalog: Catalog, siteId: string, { spellingOnly }: SiteSettings): Embed {
  return async (labels) => {
    const settings = readVisionSettings();
    if (spellingOnly) return "the site's setting";
    if (settings.textModel === 'none') return 'the text model is turned off';
    const known = await servingSenses(catalog, siteId);
    const texts = labels.filter((label) => !known.has(label));
    if (texts.length > 0) {
      const files = await findTextFiles(settings);
      if (!files) return 'the text model could not be fetched';
      const model = new TextProcess();
      const senses = await model.run('embed', { files, texts }).finally(() => model.onModuleDestroy());
      texts.forEach((text, at) => known.set(text, senses[at]));
    }
    return labels.map((label) => known.get(label)!);
  };
}

async function servingSenses(catalog: Catalog, siteId: string): Promise<Map<string, Buffer[]>> {
  const { servingVersion: version } = await catalog.requireSite(siteId);
  if (version === 0) return new Map();
  try {
    const { meanings, textModelId } = await catalog.artifacts.load({ siteId, version }, 'words', [
      'meanings',
      'textModelId',
    ]);
    return new Map(textModelId === TEXT_MODEL_ID ? meanings.map(({ label, senses }) => [label, senses]) : []);
  } catch (error) {
    // Building again is the remedy for a damaged version, so that must not depend on reading it.
    if (error instanceof ForageError && error.code === 'DATA_LOSS') return new Map();
    throw error;
  }
}
