import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Pixel } from './label-layout.ts';

/** A finger moves this far in a tap. */
const SLOP_PIXELS = 6;

interface Drag<Thing> {
  /** What is being dragged, and by how much so far. */
  dragged?: { thing: Thing; by: Pixel };
  handlersFor: (thing: Thing) => JSX.IntrinsicElements['span'];
}

export function useDrag<Thing>(onDrop: (thing: Thing, by: Pixel) => void): Drag<Thing> {
  const origin = useRef<Pixel | undefined>(undefined);
  const [dragged, setDragged] = useState<Drag<Thing>['dragged']>();
  const movedBy = ({ clientX, clientY }: PointerEvent): Pixel | undefined => {
    const by = origin.current && { x: clientX - origin.current.x, y: clientY - origin.current.y };
    return by && Math.hypot(by.x, by.y) > SLOP_PIXELS ? by : undefined;
  };
  const end = (): void => setDragged((origin.current = undefined));
  return {
    dragged,
    handlersFor: (thing) => ({
      onPointerDown: (event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        origin.current = { x: event.clientX, y: event.clientY };
      },
      onPointerMove: (event) => {
        const by = movedBy(event);
        setDragged(by && { thing, by });
      },
      onPointerUp: (event) => {
        const by = movedBy(event);
        end();
        if (by) onDrop(thing, by);
      },
      onPointerCancel: end,
    }),
  };
}
