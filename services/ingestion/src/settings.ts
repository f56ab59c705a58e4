import * as z from 'zod';

const count = z.coerce.number().int().min(1);

export const INGESTION_SETTINGS = z.object({
  rebuildAfterChanges: count
    .default(1000)
    .describe('A served site rebuilds once this many photos have changed.'),
  rebuildAfterSeconds: count
    .default(900)
    .describe('Any site builds this long after its first unbuilt change.'),
  maxConcurrentBuilds: count.default(4).describe('No site rebuilds by itself while this many builds run.'),
  retainedVersions: count.default(5).describe('How many builds of each state a site keeps.'),
  stuckAfterSeconds: count
    .default(60)
    .describe('A stage that no service takes up for this long is called stuck.'),
});

export type IngestionSettings = z.output<typeof INGESTION_SETTINGS>;
