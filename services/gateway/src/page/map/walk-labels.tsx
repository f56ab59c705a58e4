import { stopLabel } from '@forage/formats/walks';
import type { Point } from '@forage/geo';
import { Fragment, type JSX } from 'preact';
import { useWorkspace, type WorkspaceState } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';
import { duration } from '../parts/wording.ts';
import { layOutLabels } from './label-layout.ts';
import { centeredAt, useRedrawOnMove } from './overlay.ts';
import type { SiteMap } from './site-map.ts';

interface Label {
  location: Point;
  content: JSX.Element | number;
  caption: string;
  title: string;
  /** Unset at the start and the end. */
  spotId?: string;
}

/** The numbered stops and their stays. One that had to make way keeps a thread to its place. */
export function WalkLabels({ map }: { map: SiteMap }): JSX.Element {
  const workspace = useWorkspace();
  useRedrawOnMove(map);

  const labels = labelsOf(workspace);
  const route = (workspace.walk?.legs ?? []).flatMap(({ points }) =>
    points.map((point) => map.pixelOf(point)),
  );
  const { placed, isCrowded } = layOutLabels(
    labels.map(({ location, caption }) => ({ anchor: map.pixelOf(location), caption })),
    route,
    map.freeSize,
  );
  // The timeline says all this to a keyboard and a screen reader.
  return (
    <div class={isCrowded ? 'overlay crowded' : 'overlay'} aria-hidden="true">
      <svg>
        {placed.map(({ anchor, badge }, index) => (
          <g key={index}>
            <line x1={anchor.x} y1={anchor.y} x2={badge.x} y2={badge.y} />
            <circle cx={anchor.x} cy={anchor.y} r="2.5" />
          </g>
        ))}
      </svg>
      {labels.map(({ content, caption, title, spotId }, index) => (
        <Fragment key={spotId ?? title}>
          <span
            class={spotId ? 'badge' : 'badge terminus'}
            style={centeredAt(placed[index].badge)}
            title={title}
            data-open={!!spotId && spotId === workspace.spot?.spotId}
            onClick={() => workspace.openSpot(spotId)}
          >
            {content}
          </span>
          {placed[index].caption && (
            <span class="caption" style={centeredAt(placed[index].caption)}>
              {caption}
            </span>
          )}
        </Fragment>
      ))}
    </div>
  );
}

function labelsOf({ wish: { from, to }, walk }: WorkspaceState): Label[] {
  const labels: Label[] = [];
  if (from) labels.push({ location: from, content: <Icon name="start" />, caption: 'Start', title: 'Start' });
  if (typeof to === 'object')
    labels.push({ location: to, content: <Icon name="flag" />, caption: 'End', title: 'End' });
  for (const [index, stop] of (walk?.stops ?? []).entries()) {
    const { location, spotId, stayDuration } = stop;
    labels.push({
      location: location!,
      content: index + 1,
      caption: duration(stayDuration),
      title: stopLabel(stop),
      spotId,
    });
  }
  return labels;
}
