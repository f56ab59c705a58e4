import { ForageError } from './errors.ts';

/**
 * What a token may do. `taste` adds personal walks to `read`, `service` is for Forage's own services, and `admin`
 * includes all the others.
 */
export const SCOPES = ['read', 'taste', 'ingest', 'service', 'admin'] as const;
export type Scope = (typeof SCOPES)[number];

/** Whoever an answer is for. */
export interface Viewer {
  readonly scopes: readonly Scope[];
  /** The only sites that exist for them, where `*` stands for any text. Unset for all sites. */
  readonly sitePatterns?: readonly string[] | undefined;
}

/** Without tokens, every caller is. */
export const OWNER: Viewer = { scopes: ['admin'] };

/** `ingest` can list the photos themselves, so nothing is kept from it either. */
const TRUSTED_SCOPES: Scope[] = ['ingest', 'service', 'admin'];

/** Any other viewer must learn nothing about a person beyond a photo's credit. */
export function seesEverything({ scopes }: Viewer): boolean {
  return scopes.some((scope) => TRUSTED_SCOPES.includes(scope));
}

/** An answer for a photographer tells whether they are in the data, and what they photograph. */
export function checkMayNameUser(viewer: Viewer, userId: string): void {
  if (!userId || viewer.scopes.includes('taste') || seesEverything(viewer)) return;
  const message =
    "Use a token with the scopes read and taste to follow a photographer's taste, or give interests instead.";
  throw new ForageError('PERMISSION_DENIED', 'SCOPE_MISSING', message, 'user_id');
}

/** An operator may have hidden a spot because it is private. */
export function checkMaySeeHidden(viewer: Viewer, showHidden: boolean): void {
  if (!showHidden || seesEverything(viewer)) return;
  const message = 'Use an admin token to list what is hidden.';
  throw new ForageError('PERMISSION_DENIED', 'SCOPE_MISSING', message, 'show_hidden');
}
