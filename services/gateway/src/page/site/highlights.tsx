import type { Audience } from '@forage/api';
import type { JSX } from 'preact';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Photos } from '../parts/photos.tsx';

const PHOTO_COUNT = 6;

export function Highlights({ audience }: { audience: Audience }): JSX.Element {
  const { siteId, servingVersion } = useWorkspace().site;
  const call = useCall(
    (options) => forage.insights.listHighlights({ siteId, audience, pageSize: PHOTO_COUNT }, options),
    [audience, servingVersion],
  );
  return (
    <section aria-busy={call.isLoading}>
      <h3>Highlights</h3>
      <Loaded call={call} what="highlights">
        {({ photos }) =>
          photos.length > 0 ? <Photos photos={photos} /> : <small>This audience has no photos here.</small>
        }
      </Loaded>
    </section>
  );
}
