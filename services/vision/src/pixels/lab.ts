const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** CIELAB's cube root, tabulated from 0 to 1. */
const ROOT_STEPS = 8192;
const ROOTS = Float32Array.from({ length: ROOT_STEPS + 2 }, (_, step) =>
  step / ROOT_STEPS > 0.008856 ? Math.cbrt(step / ROOT_STEPS) : (7.787 * step) / ROOT_STEPS + 16 / 116,
);
const root = (share: number): number => ROOTS[(share * ROOT_STEPS + 0.5) | 0];

/** A square of colors in CIELAB, three numbers a pixel. */
export interface LabImage {
  side: number;
  colors: Float32Array;
}

/** An sRGB square at half its side, in CIELAB under D65. */
export function halvedLab(rgb: Uint8Array, fullSide: number): LabImage {
  const side = fullSide >> 1;
  const colors = new Float32Array(3 * side * side);
  const below = 3 * fullSide;
  const mean = (at: number): number =>
    LINEAR[(rgb[at] + rgb[at + 3] + rgb[at + below] + rgb[at + below + 3] + 2) >> 2];
  for (let row = 0, to = 0; row < side; row++) {
    for (let column = 0, at = 2 * row * below; column < side; column++, at += 6, to += 3) {
      const red = mean(at);
      const green = mean(at + 1);
      const blue = mean(at + 2);
      const x = root(0.43395 * red + 0.37621 * green + 0.18984 * blue);
      const y = root(0.21267 * red + 0.71516 * green + 0.07217 * blue);
      const z = root(0.01776 * red + 0.10948 * green + 0.87276 * blue);
      colors[to] = 116 * y - 16;
      colors[to + 1] = 500 * (x - y);
      colors[to + 2] = 200 * (y - z);
    }
  }
  return { side, colors };
}
