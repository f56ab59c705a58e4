import type { Point } from '@forage/geo';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Place, useWorkspace } from '../app/context.ts';
import type { SiteMap } from './site-map.ts';

const CHOICES: [Place, string][] = [
  ['from', 'Start here'],
  ['to', 'End here'],
  ['break', 'Break here'],
];
// In pixels, with a margin. They follow styles/map.css.
const [HALF_WIDTH, HEIGHT] = [136, 66];

interface Props {
  map: SiteMap;
  point: Point;
  onClose: () => void;
}

/** What a point of the map can become. It keeps clear of the point, where a double tap's second lands. */
export function PointMenu({ map, point, onClose }: Props): JSX.Element {
  const { place } = useWorkspace();
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => map.onMove(onClose), [map]);
  useLayoutEffect(() => menu.current!.focus({ preventScroll: true }), [point]);
  const { x, y } = map.pixelOf(point);
  const left = Math.max(HALF_WIDTH, Math.min(x, map.size.width - HALF_WIDTH));
  return (
    <>
      <span class="chosen-point" style={{ left: `${x}px`, top: `${y}px` }} />
      <div
        class={y < HEIGHT ? 'point-menu card below' : 'point-menu card'}
        style={{ left: `${left}px`, top: `${y}px` }}
        role="group"
        aria-label="This place"
        tabIndex={-1}
        ref={menu}
        onKeyDown={({ key }) => key === 'Escape' && (onClose(), map.focus())}
      >
        {CHOICES.map(([which, text]) => (
          <button key={which} class="link" onClick={() => (onClose(), place(which, point))}>
            {text}
          </button>
        ))}
      </div>
    </>
  );
}
