import type { Point } from '@forage/geo';

type Axis = keyof Point;

const MAX_LENGTH = 64;
const HEMISPHERES = { latitude: 'NS', longitude: 'EW' };
const NUMBER = String.raw`(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)`;
const UNIT = String.raw`(?:deg|[°o'"′’”:\s])`;
const DEGREES = new RegExp(
  String.raw`^([NSEW])?\s*([-−–+])?${NUMBER}(?:${UNIT}+${NUMBER}(?:${UNIT}+${NUMBER})?)?${UNIT}*(N|S|E|W|north|south|east|west)?$`,
  'i',
);

/** Reads `-43.4682`, `43,4682 S` and `43 deg 28' 5.68" S`; NaN for anything else. The sign applies once. */
export function parseDegrees(text: string | number, axis: Axis, hemisphere = ''): number {
  if (text === '') return NaN;
  const plain = Number(text);
  const degrees = Number.isNaN(plain) && typeof text === 'string' ? parseSpelledDegrees(text, axis) : plain;
  return hemisphere && hemisphere[0].toUpperCase() === HEMISPHERES[axis][1] ? -Math.abs(degrees) : degrees;
}

function parseSpelledDegrees(text: string, axis: Axis): number {
  const match = text.length <= MAX_LENGTH && DEGREES.exec(text.normalize('NFKC'));
  if (!match) return NaN;
  const [, before, sign = '+', ...rest] = match;
  const [whole, minutes, seconds] = rest.map((part?: string) => Number(part?.replace(',', '.') ?? 0));
  const side = HEMISPHERES[axis].indexOf((before ?? rest[3] ?? HEMISPHERES[axis])[0].toUpperCase());
  if (side < 0 || minutes > 60 || seconds > 60 || (rest[1] && !Number.isInteger(whole))) return NaN;
  return (side === 1 || sign !== '+' ? -1 : 1) * sexagesimal(whole, minutes, seconds);
}

/** Rounded to a tenth of a millimetre, so that it equals the same point in decimal degrees. */
export function sexagesimal(degrees: number, minutes = 0, seconds = 0): number {
  return minutes === 0 && seconds === 0
    ? degrees
    : Math.round((degrees + minutes / 60 + seconds / 3600) * 1e9) / 1e9;
}
