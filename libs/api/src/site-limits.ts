// A token may be limited to some sites.
import { ForageError } from './errors.ts';
import type { Viewer } from './scopes.ts';

/** Carries a caller's limit on a call that a service makes for them. */
export const SITES_HEADER = 'forage-sites';

/**
 * The methods that a limited token may call without naming a site: they leave out the sites beyond its reach, or use
 * none. Any other method is refused, so a new one is safe until it is listed here.
 */
const SITELESS_METHODS = new Set([
  'listSites',
  'listSiteStatuses',
  'listErasures',
  'importPhotos',
  'tagPhotos',
  'upsertPhoto',
  'deletePhoto',
  'planWalk',
  'suggestStartTime',
  'solveRoute',
  'describeImage',
]);

export function mayReach({ sitePatterns }: Viewer, siteId: string): boolean {
  return sitePatterns?.some((pattern) => matches(pattern, siteId)) ?? true;
}

/** Those of the items whose site the viewer may reach. */
export function withinReach<Item extends { siteId: string }>(items: Item[], viewer: Viewer): Item[] {
  return viewer.sitePatterns ? items.filter(({ siteId }) => mayReach(viewer, siteId)) : items;
}

export function limitHeaders({ sitePatterns }: Pick<Viewer, 'sitePatterns'>): Record<string, string> {
  return sitePatterns ? { [SITES_HEADER]: sitePatterns.join() } : {};
}

/** The site that a request is about, or an empty text. */
export function siteOfRequest(request: unknown): string {
  const { siteId, site, walk } = request as { siteId?: string; site?: unknown; walk?: unknown };
  const inner = site ?? walk;
  return siteId ?? (inner ? siteOfRequest(inner) : '');
}

/** The answer is the same whether or not the site exists. */
export function checkReach(viewer: Viewer, method: string, siteId: string): void {
  if (!viewer.sitePatterns || (siteId ? mayReach(viewer, siteId) : SITELESS_METHODS.has(method))) return;
  const remedy = siteId ? 'name one of those' : 'this call needs one of those, or a token for all sites';
  const message = `The token is limited to the sites ${viewer.sitePatterns.join(', ')}; ${remedy}.`;
  throw new ForageError('PERMISSION_DENIED', 'SITE_NOT_ALLOWED', message, siteId ? 'site_id' : undefined);
}

/** Takes each part between stars at its first place, so the time is linear however many stars there are. */
function matches(pattern: string, siteId: string): boolean {
  const [first, ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return siteId === first;
  if (!siteId.startsWith(first)) return false;
  let end = first.length;
  for (const part of parts) {
    const start = siteId.indexOf(part, end);
    if (start < 0) return false;
    end = start + part.length;
  }
  return siteId.slice(end).endsWith(last);
}
