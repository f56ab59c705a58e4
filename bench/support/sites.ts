import { BuildState } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { buildSite } from '../../test/support/simulated.ts';

export { plantSite } from '../../test/support/simulated.ts';

/** Builds a site, which must end in its being published. */
export async function publishSite(forage: Connection, siteId: string, pollMs?: number): Promise<void> {
  const { state, failure } = await buildSite(forage, siteId, pollMs);
  if (state !== BuildState.PUBLISHED) throw new Error(`${siteId} was not published: ${failure?.message}`);
}
