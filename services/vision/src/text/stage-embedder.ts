import type { SiteSettings } from '@forage/api';
import { readVisionSettings } from '../settings.ts';
import type { Embed } from '../words/word-meanings.ts';
import { findTextFiles } from './text-files.ts';
import { TextProcess } from './text-process.ts';

/** Embeds a build's labels in a process of its own, so that no visitor's interest waits for them. It fetches nothing. */
export function stageEmbedder({ spellingOnly }: SiteSettings): Embed {
  return async (texts) => {
    const settings = readVisionSettings();
    if (spellingOnly) return "the site's setting";
    if (settings.textModel === 'none') return 'the text model is turned off';
    const files = await findTextFiles(settings);
    if (!files) return 'the text model could not be fetched';
    const process = new TextProcess();
    try {
      return await process.run('embed', { files, texts });
    } finally {
      process.onModuleDestroy();
    }
  };
}
