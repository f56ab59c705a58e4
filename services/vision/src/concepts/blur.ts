const WIDE_STEP_PIXELS = 10;
const LEAST_SHARPNESS = 0.15;

/**
 * A sharp edge bends the brightness nearly as much over one pixel as over ten. The fourth power lets the strongest
 * edges decide, so a sharp subject on a soft background passes. Shake blurs one direction only, so both must.
 * @param rgb A square of three bytes a pixel.
 */
export function isBlurred(rgb: Uint8Array, side: number): boolean {
  const bend = (across: number, down: number): number => {
    const step = 3 * (down * side + across);
    let total = 0;
    for (let row = down; row < side - down; row++) {
      for (let column = across; column < side - across; column++) {
        const green = 3 * (row * side + column) + 1;
        const change = rgb[green - step] + rgb[green + step] - 2 * rgb[green];
        total += change * change * change * change;
      }
    }
    return total / ((side - 2 * down) * (side - 2 * across));
  };
  const sharpness = Math.min(
    bend(1, 0) / (1 + bend(WIDE_STEP_PIXELS, 0)),
    bend(0, 1) / (1 + bend(0, WIDE_STEP_PIXELS)),
  );
  return sharpness ** 0.25 < LEAST_SHARPNESS;
}
