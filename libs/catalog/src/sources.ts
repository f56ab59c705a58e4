// An id means something only within its source: `u2` in three cities' tables is three people.
import { invalidArgument, type Site } from '@forage/api';

const SOURCE = /^[a-z0-9][a-z0-9_.-]{0,62}$/;

/** The source of all that was stored before ids had sources, when an id meant the same at every site. */
export const COMMON_SOURCE = 'default';
/** What readers call their sources unasked. A site of the common source already holds such ids under that one. */
const BUILT_IN_SOURCES = ['flickr', 'commons'];

export function isSource(name: string): boolean {
  return SOURCE.test(name);
}

/** The name as it is stored. Empty stays empty. */
export function checkedSource(given: string, field = 'source'): string {
  const source = given.toLowerCase();
  if (source === '' || isSource(source)) return source;
  const message =
    'Give a source of 1 to 63 letters, digits, dots, hyphens and underscores, such as "flickr".';
  throw invalidArgument(field, 'INVALID_SOURCE', message);
}

/** The source of a site that shares none. A site that is called "commons" does not thereby hold Wikimedia's people. */
export function ownSource(siteId: string): string {
  return mayShareIds(siteId, COMMON_SOURCE) ? `site.${siteId}` : siteId;
}

/** The source under which a site stores an id that came with this one, or with none. */
export function sourceAt(site: Site, named: string): string {
  return !named || (site.source === COMMON_SOURCE && BUILT_IN_SOURCES.includes(named)) ? site.source : named;
}

/** Whether an id may be one person's in both: the common source holds ids of the built-in ones. */
export function mayShareIds(first: string, second: string): boolean {
  return (
    first === second ||
    (first === COMMON_SOURCE && BUILT_IN_SOURCES.includes(second)) ||
    (second === COMMON_SOURCE && BUILT_IN_SOURCES.includes(first))
  );
}

/** The sources that an id may belong to when it is looked up at a site, the site's own first. */
export function sourcesMeant(site: Site, named: string): string[] {
  return named ? [sourceAt(site, checkedSource(named))] : [site.source, ...site.otherSources];
}

/** The source of an id in an artifact. The oldest artifacts name none. */
export function recordedSource(source: string | undefined): string {
  return source || COMMON_SOURCE;
}
