import * as z from 'zod';

export const INSIGHTS_SETTINGS = z.object({
  insightsMemoryMb: z.coerce
    .number()
    .positive()
    .default(256)
    .describe(
      "How much memory the sites' characters may take. Beyond it the least recently used are dropped.",
    ),
});

export type InsightsSettings = z.output<typeof INSIGHTS_SETTINGS>;
