import * as z from 'zod';

export const PROFILING_SETTINGS = z.object({
  profilingMemoryMb: z.coerce
    .number()
    .positive()
    .default(128)
    .describe("How much memory the sites' topics may take. Beyond it the least recently used are dropped."),
});

export type ProfilingSettings = z.output<typeof PROFILING_SETTINGS>;
