import * as z from 'zod';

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
  plannerMaxEffort: z.coerce
    .number()
    .min(1)
    .default(4)
    .describe('The most effort that a request may ask for. Other walks wait while one is searched.'),
  walkQueue: z.coerce
    .number()
    .int()
    .positive()
    .default(128)
    .describe('How many walks may wait to be planned.'),
  plannerTasteSeconds: z.coerce
    .number()
    .positive()
    .max(60)
    .default(2)
    .describe(
      'How long a server waits for a taste before it gives the general walk; ten times as long for images and interests.',
    ),
  solveThreads: z.coerce
    .number()
    .int()
    .positive()
    .optional()
    .describe('How many SolveRoute calls search at once; one for each core but one when unset.'),
  solveQueue: z.coerce.number().int().min(0).default(16).describe('How many more may wait for their turn.'),
});

export type PlannerSettings = z.output<typeof PLANNER_SETTINGS>;

/** Injects the `PlannerSettings`. */
