import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { capitalized } from '../parts/wording.ts';
import { layOutNames } from './label-layout.ts';
import { centeredAt, useRedrawOnMove } from './overlay.ts';
import type { SiteMap } from './site-map.ts';

/** Names the most popular spots in view, to find one's bearings by. */
export function SpotNames({ map }: { map: SiteMap }): JSX.Element {
  useRedrawOnMove(map);
  const labels = useWorkspace()
    .spots.filter(({ displayName }) => displayName)
    .map(({ location, displayName }) => ({
      anchor: map.pixelOf(location!),
      caption: capitalized(displayName.split(',')[0]),
    }));
  return (
    <div class="overlay" aria-hidden="true">
      {layOutNames(labels, map.size).map(({ anchor, caption }) => (
        <span key={caption} class="caption" style={centeredAt(anchor)}>
          {caption}
        </span>
      ))}
    </div>
  );
}
