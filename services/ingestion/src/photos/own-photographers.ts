import type { Records } from '../records.ts';

/**
 * Those of some photographers who belong to a personal site: whoever has photos there, or the first at an empty one.
 * It counts visits, so a stranger's photos could make a spot of their home.
 */
export async function ownPhotographers(
  { storedPhotos }: Records,
  siteId: string,
  userIds: string[],
): Promise<Set<string>> {
  const hasPhotos = async (where: { userId?: string }): Promise<boolean> =>
    (await storedPhotos.page({ siteId, ...where }, { pageSize: 1, pageToken: '' })).items.length > 0;
  if (userIds.length === 0 || !(await hasPhotos({}))) return new Set(userIds.slice(0, 1));
  const own = new Set<string>();
  for (const userId of new Set(userIds)) if (await hasPhotos({ userId })) own.add(userId);
  return own;
}
