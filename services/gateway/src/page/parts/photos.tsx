import type { FeaturedPhoto } from '@forage/api';
import type { JSX } from 'preact';
import { Thumbnail } from './thumbnail.tsx';
import { capitalized } from './wording.ts';

/** Photos with their credits. Where a site has no images, the credits stand alone. */
export function Photos({ photos }: { photos: FeaturedPhoto[] }): JSX.Element {
  const hasImages = photos.some(({ imageId }) => imageId);
  return (
    <ul class={hasImages ? 'photos pictured' : 'photos'}>
      {photos.map((photo) => {
        const title =
          photo.title || capitalized(photo.concepts.slice(0, 3).join(', ')) || `Photo ${photo.photoId}`;
        const address = [photo.pageUrl, photo.imageUrl].find((url) => /^https?:\/\//i.test(url));
        const author = photo.authorName || photo.userId;
        return (
          <li key={photo.photoId}>
            {photo.imageId ? <Thumbnail photo={photo} /> : hasImages && <span class="thumbnail" />}
            {address ? (
              <a class="title" dir="auto" title={title} href={address} target="_blank" rel="noreferrer">
                {title}
              </a>
            ) : (
              <span class="title" dir="auto" title={title}>
                {title}
              </span>
            )}
            {author && (
              <small>
                by <bdi>{author}</bdi>
              </small>
            )}
            {photo.license && <small>{photo.license}</small>}
          </li>
        );
      })}
    </ul>
  );
}
