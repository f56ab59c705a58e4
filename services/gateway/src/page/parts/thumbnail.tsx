import type { FeaturedPhoto } from '@forage/api';
import type { JSX } from 'preact';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';

/** Forage's own copy. An address found in data is never loaded. */
export function Thumbnail({ photo: { siteId, photoId } }: { photo: FeaturedPhoto }): JSX.Element {
  const { value } = useCall(
    (options) => forage.vision.getThumbnail({ siteId, photoId }, options),
    [siteId, photoId],
  );
  if (!value) return <span class="thumbnail" />;
  return <img class="thumbnail" alt="" src={`data:image/jpeg;base64,${value.jpeg.toString('base64')}`} />;
}
