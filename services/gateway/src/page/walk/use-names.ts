import { useMemo } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';

/** It only grows, so that a spot which is hidden while the page is open can still be named. */
const names = new Map<string, string>();

/** Names a sight or a spot by its id. */
export function useNames(): (id: string) => string {
  const { site, sights, spots } = useWorkspace();
  useMemo(() => {
    for (const { sightId, displayName } of sights) names.set(`${site.siteId} ${sightId}`, displayName);
    for (const { spotId, displayName, vantage } of spots)
      names.set(`${site.siteId} ${spotId}`, [displayName, vantage].filter(Boolean).join(', '));
  }, [spots]);
  // A link may give a sight by its name, which an id is not.
  return (id) => names.get(`${site.siteId} ${id}`) ?? (/^(s-)?[a-z\d-]+$/.test(id) ? 'an unknown place' : id);
}
