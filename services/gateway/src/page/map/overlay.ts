// For what the page draws over the map in HTML, which needs no font server.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Pixel } from './label-layout.ts';
import type { SiteMap } from './site-map.ts';

export function useRedrawOnMove(map: SiteMap): void {
  const [, setMoveCount] = useState(0);
  useLayoutEffect(() => map.onMove(() => setMoveCount((count) => count + 1)), [map]);
}

export function centeredAt({ x, y }: Pixel): { translate: string } {
  return { translate: `calc(${x}px - 50%) calc(${y}px - 50%)` };
}
