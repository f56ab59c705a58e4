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
  if (userIds.length === 0) return new Set();
  const { items } = await storedPhotos.page({ siteId }, { pageSize: 1, pageToken: '' });
  if (items.length === 0) return new Set(userIds.slice(0, 1));
  const own = new Set<string>();
  for (const userId of new Set(userIds)) {
    // Asked by site too, the store would read the whole site for a stranger.
    const isOwn =
      userId === items[0].userId ||
      (await storedPhotos.keys({ userId })).some((key) => key.siteId === siteId);
    if (isOwn) own.add(userId);
  }
  return own;
}
