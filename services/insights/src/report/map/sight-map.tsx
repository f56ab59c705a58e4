import { type AudienceComparison, photographerCountOf, type SightAudiences } from '@forage/api';
import { asDistance } from '@forage/geo';
import { max, tickStep } from 'd3-array';
import type { VNode } from 'preact';
import { classOf } from '../contents.ts';
import { whole } from '../wording.ts';
import { type Paths, STEPS_PER_PIXEL } from './base-map.ts';
import { MARKER_RADIUS, placeLabels } from './labels.ts';
import { HEIGHT, type Pixel, type Viewport, WIDTH } from './viewport.ts';

const LARGEST_RADIUS = 30;
const SCALE_PIXELS = 100;

interface MapProps {
  comparison: AudienceComparison;
  listed: SightAudiences[];
  viewport: Viewport;
  /** Its sights are numbered there. */
  closeUp: Viewport | undefined;
  paths: Paths;
}

const peopleAt = ({ photographers }: SightAudiences): number => photographerCountOf(photographers!);
const short = (pixels: number): string => pixels.toFixed(1);
const moveTo = ({ x, y }: Pixel): string => `translate(${short(x)} ${short(y)})`;

export function SightMap({
  comparison: { sights, attribution },
  listed,
  viewport,
  closeUp,
  paths,
}: MapProps): VNode {
  const isHere = ({ location }: SightAudiences): boolean => viewport.shows(location!, MARKER_RADIUS);
  const numbered = listed.filter((sight) => isHere(sight) && !closeUp?.shows(sight.location!, MARKER_RADIUS));
  const placements = placeLabels(
    numbered.map(({ location, displayName }) => ({ at: viewport.pixelOf(location!), name: displayName })),
  );
  const scale = (closeUp ? LARGEST_RADIUS / 2 : LARGEST_RADIUS) / Math.sqrt(max(sights, peopleAt)!);
  const frame = closeUp && viewport.frameOf(closeUp);
  return (
    <svg
      class="map"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="A map of the sights in the table"
    >
      <g class="base" transform={`scale(${1 / STEPS_PER_PIXEL})`}>
        {paths.map(([name, outline]) => (
          <path class={name} d={outline} />
        ))}
      </g>
      {sights
        .filter(isHere)
        .sort((first, second) => peopleAt(second) - peopleAt(first))
        .map((sight) => (
          <circle
            class={`sight ${classOf(sight.favoredBy)}`}
            transform={moveTo(viewport.pixelOf(sight.location!))}
            r={short(scale * Math.sqrt(peopleAt(sight)))}
          >
            <title>{`${sight.displayName}: ${whole(peopleAt(sight))}`}</title>
          </circle>
        ))}
      {frame && (
        <g transform={moveTo(frame)}>
          <rect class="frame" width={short(frame.width)} height={short(frame.height)} />
          <text class="note" y={short(frame.height + 10)}>
            Close-up below
          </text>
        </g>
      )}
      {numbered.map(({ location }, index) => {
        const [from, to] = [viewport.pixelOf(location!), placements[index].marker];
        return <path class="leader" d={`M${short(from.x)} ${short(from.y)}L${short(to.x)} ${short(to.y)}`} />;
      })}
      {numbered.map((sight, index) => {
        const { marker, label } = placements[index];
        return (
          <>
            <g class={`marker ${markClassOf(sight)}`} transform={moveTo(marker)}>
              <circle r={MARKER_RADIUS - 1} />
              <text>{listed.indexOf(sight) + 1}</text>
            </g>
            {label && (
              <text class="name" transform={moveTo(label)} text-anchor={label.anchor}>
                {sight.displayName}
              </text>
            )}
          </>
        );
      })}
      <ScaleBar viewport={viewport} />
      <text class="note" x={WIDTH - 8} y={HEIGHT - 12} text-anchor="end">
        {attribution}
      </text>
    </svg>
  );
}

/** A mark is hollow where the difference may be chance. */
export function markClassOf({ favoredBy, clear }: SightAudiences): string {
  return `${classOf(favoredBy)}${favoredBy && !clear ? ' unsure' : ''}`;
}

function ScaleBar({ viewport: { pixelsPerMeter } }: { viewport: Viewport }): VNode {
  const meters = tickStep(0, SCALE_PIXELS / pixelsPerMeter, 1);
  return (
    <g transform={moveTo({ x: 12, y: HEIGHT - 12 })}>
      <path class="leader" d={`M0 -4V0H${short(meters * pixelsPerMeter)}V-4`} />
      <text class="note" x="4" y="-10">
        {asDistance(meters)}
      </text>
    </g>
  );
}
