import type { Spot, Stop } from '@forage/api';
import { RADIANS_PER_DEGREE } from '@forage/geo';
import { Fragment, type JSX } from 'preact';
import { useWorkspace, type WorkspaceState } from '../app/context.ts';
import type { Ends } from '../app/wish.ts';
import { Icon } from '../parts/icon.tsx';
import { shortened } from '../parts/wording.ts';
import { layOutLabels, type Pixel } from './label-layout.ts';
import { centeredAt, useRedrawOnMove } from './overlay.ts';
import type { SiteMap } from './site-map.ts';
import { groupStops, markerText } from './stop-markers.ts';
import { SPOTS_ZOOM } from './style.ts';
import { useDrag } from './use-drag.ts';

/** Of an end of the walk, or else of one or more stops. */
interface Label {
  anchor: Pixel;
  /** Empty at an end. */
  text: string;
  caption: string;
  title: string;
  end?: keyof Ends;
  stops: Stop[];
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
  const { walk, walking, spot, openSpot, ends, moveEnd, tab } = workspace;
  useRedrawOnMove(map);
  const pixelOfEnd = (end: keyof Ends, by?: Pixel): Pixel => {
    const { x, y } = map.pixelOf(ends[end]!);
    return { x: x + (by?.x ?? 0), y: y + (by?.y ?? 0) };
  };
  const { dragged, handlersFor } = useDrag<keyof Ends>((end, by) =>
    moveEnd(end, map.pointAt(pixelOfEnd(end, by))),
  );

  const labels = [
    ...(['from', 'to'] as const).flatMap((end): Label[] => {
      const title = end === 'from' ? 'Start' : 'End';
      return ends[end] ? [{ anchor: pixelOfEnd(end), text: '', caption: title, title, end, stops: [] }] : [];
    }),
    ...stopLabels(workspace, map),
  ];
  const legs = (walk?.legs ?? []).map(({ points }) => points.map((point) => map.pixelOf(point)));
  const reach = Math.min(MAX_CONE_PIXELS, Math.max(MIN_CONE_PIXELS, CONE_SHARE * map.size.width));
  const cones = viewsOf(labels, spot).flatMap(({ location, bearingDegrees }) =>
    bearingDegrees === undefined ? [] : [coneOf(map.pixelOf(location!), bearingDegrees, reach)],
  );
  const { placed, isCrowded } = layOutLabels(
    labels.map(({ anchor, text, caption }) => ({
      anchor,
      textWidth: ruler.measureText(text).width,
      captionWidth: ruler.measureText(caption).width,
    })),
    [...legs, ...cones],
    map.freeSize,
  );
  const isMovable = !walking && tab !== 'sheet';

  // The timeline and the form offer all this to a keyboard and a screen reader.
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
      {labels.map(({ text, caption, title, end, stops }, index) => {
        const spotId = tab === 'sheet' ? undefined : stops.at(0)?.spotId;
        const open = spotId ? () => openSpot(spotId) : undefined;
        return (
          <Fragment key={end ?? text}>
            <span
              class={end ? 'badge terminus' : stops[0].fixed ? 'badge break' : 'badge'}
              style={centeredAt(
                end && dragged?.thing === end ? pixelOfEnd(end, dragged.by) : placed[index].badge,
              )}
              title={title}
              data-open={stops.some((stop) => stop.spotId === spot?.spotId)}
              data-movable={!!end && isMovable}
              onClick={open}
              {...(end && isMovable && handlersFor(end))}
            >
              {end ? <Icon name={end === 'from' ? 'start' : 'flag'} /> : text}
            </span>
            {placed[index].caption && (
              <span class="caption" dir="auto" style={centeredAt(placed[index].caption)} onClick={open}>
                {caption}
              </span>
            )}
          </Fragment>
        );
      })}
      {walking?.position && <span class="own-position" style={centeredAt(map.pixelOf(walking.position))} />}
    </div>
  );
}

/** Only the first marker of a sight has its name. In the street and on paper, each stop that has room is marked. */
function stopLabels({ walk, walking, tab }: WorkspaceState, map: SiteMap): Label[] {
  const stops = walk?.stops ?? [];
  const shown = stops.map(({ sightId, location }) => ({ sightId, pixel: map.pixelOf(location!) }));
  const firstNumber = 1 + (walking?.progress.doneCount ?? 0);
  return groupStops(shown, map.zoom < SPOTS_ZOOM && !walking && tab !== 'sheet').map((group) => {
    const { sightId, displayName } = stops[group[0]];
    const isFirstView = !sightId || stops.findIndex((other) => other.sightId === sightId) === group[0];
    return {
      anchor: shown[group[0]].pixel,
      text: markerText(group.map((index) => firstNumber + index)),
      caption: isFirstView ? shortened(displayName, MAX_CAPTION_LENGTH) : '',
      title: [...new Set(group.map((index) => stops[index].displayName))].join(', '),
      stops: group.map((index) => stops[index]),
    };
  });
}

/** The first stop of each marker, and the open spot if it is none of them. */
function viewsOf(labels: Label[], spot: Spot | undefined): (Spot | Stop)[] {
  const stops = labels.flatMap((label) => label.stops.slice(0, 1));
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
