// Places labels on the screen so that none covers another.

export interface Pixel {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Label {
  /** The place that it stands for. */
  anchor: Pixel;
  /** Of the text on its badge, which widens for more than two digits. */
  textWidth: number;
  /** Zero for none. */
  captionWidth: number;
}

export interface PlacedLabel {
  anchor: Pixel;
  /** On the anchor if there is room, or else at the nearest free place. */
  badge: Rectangle;
  /** Unset when there is no room for it. */
  caption?: Rectangle;
}

/** By its center. */
type Rectangle = Pixel & Size;

// In pixels, with a margin. They follow styles/map.css.
const BADGE: Size = { width: 25, height: 25 };
const SMALL_BADGE: Size = { width: 19.5, height: 19.5 };
const BADGE_PADDING = 11;
const captionSize = (textWidth: number): Size => ({ width: 11 + textWidth, height: 18 });

/** When more than this share of the badges must leave their places, they shrink. */
const CROWDED_SHARE = 0.3;
const SEARCH_STEP = 5;

/** Earlier labels have the first pick, and every badge is placed before any caption, which avoids the lines if it can. */
export function layOutLabels(
  labels: Label[],
  lines: Pixel[][],
  screen: Size,
): { placed: PlacedLabel[]; isCrowded: boolean } {
  const placeBadges = (space: Space, size: Size): PlacedLabel[] =>
    labels.map(({ anchor, textWidth }) => {
      const width = Math.max(size.width, ((textWidth + BADGE_PADDING) * size.width) / BADGE.width);
      return { anchor, badge: space.claim(ringsAround(anchor, { ...size, width }, screen))! };
    });
  let space = new Space();
  let placed = placeBadges(space, BADGE);
  const movedCount = placed.filter(
    ({ anchor, badge }) => anchor.x !== badge.x || anchor.y !== badge.y,
  ).length;
  const isCrowded = movedCount > 1 + CROWDED_SHARE * labels.length;
  if (isCrowded) placed = placeBadges((space = new Space()), SMALL_BADGE);

  for (const [index, label] of placed.entries()) {
    if (!labels[index].captionWidth) continue;
    const sides = sidesOf(label.badge, captionSize(labels[index].captionWidth)).filter((side) =>
      isOn(screen, side),
    );
    label.caption = space.claim([
      ...sides.filter((side) => !lines.some((line) => crosses(line, side))),
      ...sides,
    ]);
  }
  return { placed, isCrowded };
}

class Space {
  readonly #taken: Rectangle[] = [];

  /** Takes the first that is free. */
  claim(candidates: Iterable<Rectangle>): Rectangle | undefined {
    for (const candidate of candidates) {
      if (this.#taken.some((other) => overlap(candidate, other))) continue;
      this.#taken.push(candidate);
      return candidate;
    }
    return undefined;
  }
}

function overlap(a: Rectangle, b: Rectangle): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

function isOn(screen: Size, { x, y, width, height }: Rectangle): boolean {
  return x > width / 2 && x < screen.width - width / 2 && y > height / 2 && y < screen.height - height / 2;
}

/** A segment misses a rectangle if their boxes are apart, or if all four corners lie to one side of it. */
function crosses(line: Pixel[], rectangle: Rectangle): boolean {
  return line.slice(1).some((to, index) => {
    const from = line[index];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const box = { x: from.x + dx / 2, y: from.y + dy / 2, width: Math.abs(dx), height: Math.abs(dy) };
    const offset = Math.abs(dx * (rectangle.y - from.y) - dy * (rectangle.x - from.x));
    return (
      overlap(box, rectangle) && 2 * offset < box.width * rectangle.height + box.height * rectangle.width
    );
  });
}

function sidesOf({ x, y, width, height }: Rectangle, size: Size): Rectangle[] {
  const [across, down] = [(width + size.width + 1) / 2, (height + size.height + 1) / 2];
  return [
    { ...size, x: x + across, y },
    { ...size, x: x - across, y },
    { ...size, x, y: y - down },
    { ...size, x, y: y + down },
  ];
}

/** They lead no badge down past the screen's foot, where the controls would cover it. */
function* ringsAround({ x, y }: Pixel, size: Size, screen: Size): Generator<Rectangle> {
  const lowestY = Math.max(y, screen.height - size.height / 2);
  yield { ...size, x, y };
  for (let radius = SEARCH_STEP; ; radius += SEARCH_STEP) {
    for (let step = 0; step < 12; step++) {
      const angle = (step * Math.PI) / 6;
      const place = { ...size, x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
      if (place.y <= lowestY) yield place;
    }
  }
}
