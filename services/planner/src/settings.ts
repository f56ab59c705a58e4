import { z } from 'zod';

export const PLANNER_SETTINGS = z.object({
  plannerMemoryMb: z.coerce
    .number()
    .positive()
    .default(256)
    .describe('How much memory loaded sites may take. Beyond it the least recently used are dropped.'),
  plannerPollSeconds: z.coerce
    .number()
    .min(0.1)
    .default(2)
    .describe('How often a server looks for changes whose events it missed.'),
});

export type PlannerSettings = z.output<typeof PLANNER_SETTINGS>;
