const COMPASS_POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');

/** Reads `271.5`, `271,5°`, EXIF's `2715/10` and `WNW`, as degrees from 0 up to 360. */
export function parseHeading(text: string): number | undefined {
  const point = COMPASS_POINTS.indexOf(text.toUpperCase());
  if (point >= 0) return (point * 360) / COMPASS_POINTS.length;
  const [, numerator, denominator = '1'] = /^(\d+(?:[.,]\d+)?)(?:\/(\d+))? ?(?:°|deg)?$/.exec(text) ?? [];
  const degrees = Number(numerator?.replace(',', '.')) / Number(denominator);
  return degrees <= 360 ? degrees % 360 : undefined;
}
