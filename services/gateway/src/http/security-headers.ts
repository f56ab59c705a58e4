import type { HttpSettings } from './settings.ts';

/** The page may load only its own files, and the base map's tiles if there is one. */
export function securityHeaders({ mapTilesUrl }: HttpSettings): Map<string, string> {
  const tiles = mapTilesUrl ? ` ${mapTilesUrl.split('/', 3).join('/')}` : '';
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    `img-src 'self' data: blob:${tiles}`,
    `connect-src 'self'${tiles}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return new Map([
    ['content-security-policy', policy.join('; ')],
    ['cross-origin-resource-policy', 'same-origin'],
    // Tile servers ask to know who uses them.
    ['referrer-policy', 'strict-origin'],
    ['x-content-type-options', 'nosniff'],
  ]);
}
