// A park that many people photograph, and one person among them whom no answer to a `read` token may give away.
import { type Fields, type Photo, PhotoServiceDefinition, SiteServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { LocalFrame } from '@forage/geo';
import { buildSite, smallSite } from './simulated.ts';

export const park = smallSite({ photoCount: 2500 });
export const CANARY = 'canary@example.org';
/** Nobody else has a photo of that year. */
export const CANARY_YEAR = 2004;
/** North-east of every other photo. */
export const HOME = new LocalFrame(park.center).pointAt(3000, 3000);

/** More than all the park's, so that their home is the median of the site's photos and leads its highlights. */
const homePhotos = (count: number): Fields<Photo>[] =>
  Array.from({ length: count }, (_, index) => ({
    photoId: `canary-home-${index}`,
    userId: CANARY,
    location: HOME,
    takenTime: `${CANARY_YEAR}-0${1 + (index % 9)}-1${index % 7}`,
    title: 'The canary at home',
    tags: ['canarycage'],
    viewCount: 1e6,
    likeCount: 1e4,
  }));

/** The site `park`, without a box, and the personal site `diary` of the canary's home. */
export async function plantCanary(forage: Connection): Promise<void> {
  const { importPhotos } = forage.to(PhotoServiceDefinition);
  const others = [...park.photos()].map((photo) => ({
    ...photo,
    authorName: `Name ${photo.userId.slice(-3)}`,
  }));
  const visit = { photoId: 'visit', userId: CANARY, authorName: CANARY, location: park.spots[0].location };
  const area = { anchor: HOME };
  const photos = [...others, { ...visit, viewCount: 1e5, likeCount: 1e3 }];
  await importPhotos({ siteId: 'park', newSite: { area }, photos });
  await importPhotos({ siteId: 'park', photos: homePhotos(3000) });
  await importPhotos({
    siteId: 'diary',
    newSite: { area, settings: { personal: true } },
    photos: homePhotos(20),
  });

  // Version 1 counts visits, and so has a spot at the home. Version 2 serves.
  for (const personal of [true, false]) {
    const site = { siteId: 'park', settings: { personal } };
    await forage.to(SiteServiceDefinition).updateSite({ site, updateMask: ['settings.personal'] });
    await buildSite(forage, 'park');
  }
  await buildSite(forage, 'diary');
}
