// Places numbered markers and their names so that none covers another.
import { HEIGHT, type Pixel, WIDTH } from './viewport.ts';

export const MARKER_RADIUS = 10;
/** The reader's font is not known, so this errs on the wide side. */
const LETTER_WIDTH = 8;
const LINE_HEIGHT = 15;
const GAP = 3;
const DIRECTIONS = 12;
const RINGS = 6;
/** The side of its anchor on which a text lies. */
const SIDES = { middle: 0, start: 1, end: -1 };
const ANCHORS = Object.keys(SIDES) as (keyof typeof SIDES)[];

interface Box extends Pixel {
  halfWidth: number;
  halfHeight: number;
}

export interface Placement {
  marker: Pixel;
  /** Unset where the name has no room. */
  label: (Pixel & { anchor: keyof typeof SIDES }) | undefined;
}

/** Earlier ones get the better places. */
export function placeLabels(items: { at: Pixel; name: string }[]): Placement[] {
  const taken: Box[] = [];
  const isFree = (box: Box): boolean =>
    Math.min(box.x, WIDTH - box.x) >= box.halfWidth &&
    Math.min(box.y, HEIGHT - box.y) >= box.halfHeight &&
    taken.every(
      (other) =>
        Math.abs(box.x - other.x) >= box.halfWidth + other.halfWidth ||
        Math.abs(box.y - other.y) >= box.halfHeight + other.halfHeight,
    );
  const markers = items.map(({ at }) => {
    const boxes = placesAround(at).map((place) => ({
      ...place,
      halfWidth: MARKER_RADIUS + 1,
      halfHeight: MARKER_RADIUS + 1,
    }));
    taken.push(boxes.find(isFree) ?? boxes[0]);
    return taken.at(-1)!;
  });
  return markers.map(({ x, y }, index) => {
    const [halfWidth, halfHeight] = [(LETTER_WIDTH * items[index].name.length) / 2, LINE_HEIGHT / 2];
    const reach = MARKER_RADIUS + GAP;
    const [above, below] = [y - reach - halfHeight, y + reach + halfHeight];
    const labels: NonNullable<Placement['label']>[] = [
      { x: x + reach, y, anchor: 'start' },
      { x: x - reach, y, anchor: 'end' },
      ...[above, below].flatMap((line) =>
        ANCHORS.map((anchor) => ({ x: x - SIDES[anchor] * MARKER_RADIUS, y: line, anchor })),
      ),
    ];
    const places = labels.map((label) => ({
      x: label.x + SIDES[label.anchor] * halfWidth,
      y: label.y,
      label,
    }));
    const place = places.map((each) => ({ ...each, halfWidth, halfHeight })).find(isFree);
    if (place) taken.push(place);
    return { marker: { x, y }, label: place?.label };
  });
}

/** The place itself, then rings around it. */
function placesAround({ x, y }: Pixel): Pixel[] {
  return Array.from({ length: RINGS * DIRECTIONS }, (_, step) => {
    const [radius, angle] = [
      MARKER_RADIUS * Math.floor(step / DIRECTIONS),
      (2 * Math.PI * step) / DIRECTIONS,
    ];
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}
