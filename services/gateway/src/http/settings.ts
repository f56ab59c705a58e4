import * as z from 'zod';

export const HTTP_SETTINGS = z
  .object({
    httpPort: z.coerce
      .number()
      .int()
      .min(0)
      .max(65_535)
      .optional()
      .describe('The port of the map and the HTTP API; 0 takes a free one. Default: 8080 if it is free.'),
    mapTilesUrl: z
      .string()
      .regex(
        /^https?:\/\/[\w.-]+(:\d+)?\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})/,
        'give an address such as https://tiles.example.org/{z}/{x}/{y}.png',
      )
      .optional()
      .describe('Raster tiles to draw under the map. Default: none, so the page needs no network.'),
    mapAttribution: z
      .string()
      .optional()
      .describe("The credit that those tiles' terms ask for, as plain text."),
  })
  .refine(({ mapTilesUrl, mapAttribution }) => !mapTilesUrl || mapAttribution, {
    path: ['mapAttribution'],
    message: 'a base map needs its credit',
  });

export type HttpSettings = z.output<typeof HTTP_SETTINGS>;

/** What the page reads from /settings.json. */
export interface PageSettings extends Pick<HttpSettings, 'mapTilesUrl' | 'mapAttribution'> {
  /** Where commands reach this server. */
  grpcPort: number;
  /** The page's own, which it keeps for use without a network. */
  files: string[];
}
