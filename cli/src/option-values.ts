// Parsers of option values that several commands share.
import { type Box, isOnEarth, type Point } from '@forage/geo';
import { InvalidArgumentError, Option } from 'commander';

/** Site ids are in lower case, however they are typed. */
export function siteOption(description = 'the site'): Option {
  return new Option('--site <id>', description).argParser((id) => id.toLowerCase());
}

export function modelVersionOption(description: string): Option {
  return new Option('--model-version <n>', `${description} (default: the serving one)`).argParser(parseCount);
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', "the files' encoding (default: utf-8)").argParser((name) => {
    try {
      return new TextDecoder(name).encoding;
    } catch {
      throw new InvalidArgumentError('Give an encoding such as windows-1252, utf-16le or shift_jis.');
    }
  });
}

export function parsePoint(text: string): Point {
  const [latitude, longitude] = parseNumbers(
    text,
    2,
    'Give LAT,LON in decimal degrees, such as 43.7229,10.3928.',
  );
  if (isOnEarth({ latitude, longitude })) return { latitude, longitude };
  throw new InvalidArgumentError('Give a latitude from -90 to 90, then a longitude from -180 to 180.');
}

export function parseBox(text: string): Box {
  const [west, south, east, north] = parseNumbers(text, 4, 'Give W,S,E,N in decimal degrees.');
  return { west, south, east, north };
}

export function parseNumber(text: string): number {
  return parseNumbers(text, 1, 'Give a number.')[0];
}

export function parseCount(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

/** For a request's field in which 0 would ask for the default. */
export function parsePositiveCount(text: string): number {
  const count = parseCount(text);
  if (count > 0) return count;
  throw new InvalidArgumentError('Give 1 or more.');
}

export function within(
  least: number,
  most: number,
  parse: (text: string) => number,
): (text: string) => number {
  return (text) => {
    const value = parse(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

function parseNumbers(text: string, count: number, advice: string): number[] {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (numbers.length === count && numbers.every(Number.isFinite)) return numbers;
  throw new InvalidArgumentError(advice);
}
