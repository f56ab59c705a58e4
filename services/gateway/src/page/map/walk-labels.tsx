import type { Spot, Stop } from '@forage/api';
import { type Point, RADIANS_PER_DEGREE } from '@forage/geo';
import { Fragment, type JSX } from 'preact';
import { useWorkspace, type WorkspaceState } from '../app/context.ts';
import { Icon } from '../parts/icon.tsx';
import { layOutLabels, type Pixel } from './label-layout.ts';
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

/** A view's cone reaches this share of the map's width, within bounds in pixels. */
const [CONE_SHARE, MIN_CONE_PIXELS, MAX_CONE_PIXELS] = [0.05, 28, 46];
const MAX_CAPTION_LENGTH = 30;

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;
// As in styles/map.css.
ruler.font = '550 11px Inter, system-ui, sans-serif';

/** The numbered stops, their names and their views. One that had to make way keeps a thread to its place. */
export function WalkLabels({ map }: { map: SiteMap }): JSX.Element {
  const workspace = useWorkspace();
  useRedrawOnMove(map);

  const labels = labelsOf(workspace);
  const legs = (workspace.walk?.legs ?? []).map(({ points }) => points.map((point) => map.pixelOf(point)));
  const reach = Math.min(MAX_CONE_PIXELS, Math.max(MIN_CONE_PIXELS, CONE_SHARE * map.size.width));
  const cones = viewsOf(workspace).flatMap(({ location, bearingDegrees }) =>
    bearingDegrees === undefined ? [] : [coneOf(map.pixelOf(location!), bearingDegrees, reach)],
  );
  const { placed, isCrowded } = layOutLabels(
    labels.map(({ location, caption }) => ({
      anchor: map.pixelOf(location),
      captionWidth: ruler.measureText(caption).width,
    })),
    [...legs, ...cones],
    map.freeSize,
  );
  // The timeline says all this to a keyboard and a screen reader.
  return (
    <div class={isCrowded ? 'overlay crowded' : 'overlay'} aria-hidden="true">
      <svg>
        {cones.map((cone, index) => (
          <g key={index} class="view-cone">
            <radialGradient
              id={`view-${index}`}
              gradientUnits="userSpaceOnUse"
              cx={cone[0].x}
              cy={cone[0].y}
              r={reach}
            >
              <stop offset="0.25" stop-opacity="0.75" />
              <stop offset="1" stop-opacity="0.05" />
            </radialGradient>
            <polygon points={cone.map(({ x, y }) => `${x},${y}`).join(' ')} fill={`url(#view-${index})`} />
          </g>
        ))}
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
    const { location, spotId, sightId, displayName } = stop;
    const isFirstView = walk!.stops.findIndex((other) => other.sightId === sightId) === index;
    labels.push({
      location: location!,
      content: index + 1,
      caption: isFirstView ? shortened(displayName) : '',
      title: displayName,
      spotId,
    });
  }
  return labels;
}

/** The stops, and the open spot if it is none of them. */
function viewsOf({ walk, spot }: WorkspaceState): (Spot | Stop)[] {
  const stops = walk?.stops ?? [];
  return spot && !stops.some(({ spotId }) => spotId === spot.spotId) ? [...stops, spot] : stops;
}

/** The outline of a camera's field of view, from its apex. */
function coneOf(apex: Pixel, bearingDegrees: number, reach: number): Pixel[] {
  const rim = [-27, -9, 9, 27].map((offset) => (bearingDegrees + offset) * RADIANS_PER_DEGREE);
  return [
    apex,
    ...rim.map((angle) => ({
      x: apex.x + reach * Math.sin(angle),
      y: apex.y - reach * Math.cos(angle),
    })),
    apex,
  ];
}

function shortened(name: string): string {
  return name.length > MAX_CAPTION_LENGTH ? `${name.slice(0, MAX_CAPTION_LENGTH - 1).trimEnd()}…` : name;
}
