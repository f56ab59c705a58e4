// The options that describe a walk, and the request that they make.
import {
  type Break,
  type Fields,
  ForageError,
  Indoors,
  invalidArgument,
  Pace,
  type PlanWalkRequest,
  Strategy,
  toDuration,
} from '@forage/api';
import type { Point } from '@forage/geo';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { modelVersionOption, parseCount, parsePoint, siteOption } from '../../option-values.ts';
import { audienceOption, AUDIENCES } from '../insights/options.ts';
import { readImageFile } from '../vision/image-file.ts';
import { collectBreak } from './break-option.ts';
import { parseDuration } from './duration.ts';

const FORMATS = ['table', 'json', 'geojson', 'gpx'] as const;
const STRATEGIES = { optimal: Strategy.OPTIMAL, paper: Strategy.PAPER };
const PACES = { relaxed: Pace.RELAXED, normal: Pace.UNSPECIFIED, brisk: Pace.BRISK };
const ID = /^s[a-z\d-]{4,}$/;
const METERS_PER_SECOND: Record<string, number> = { 'km/h': 1 / 3.6, kmh: 1 / 3.6, 'm/s': 1, mph: 0.44704 };

export type WalkFormat = (typeof FORMATS)[number];

export interface WalkOptions {
  site?: string;
  from?: Point;
  to?: Point;
  openEnd?: boolean;
  for?: number;
  break?: Fields<Break>[];
  must?: string[];
  avoid?: string[];
  seen?: string[];
  planned?: string[];
  maxStops?: number;
  pace?: keyof typeof PACES;
  speed?: number;
  avoidSteps?: boolean;
  wheelchair?: boolean;
  indoors?: boolean;
  stayOutside?: boolean;
  alternatives?: number;
  audience?: keyof typeof AUDIENCES;
  user?: string;
  source?: string;
  interests?: string[];
  like?: string[];
  strategy?: keyof typeof STRATEGIES;
  modelVersion?: number;
  format?: WalkFormat;
}

export function addWalkOptions(command: Command): Command {
  return command
    .addOption(siteOption('the site (default: the smallest that holds the start)'))
    .option('--from <lat,lon>', 'where to start', parsePoint)
    .option('--to <lat,lon>', 'where to end (default: at the start)', parsePoint)
    .option('--open-end', 'end at the last stop')
    .option('--for <duration>', 'the time available: 90m, 1h30m or 1.5h', parseDuration)
    .option(
      '--break <place@time/length>',
      'a fixed stop: LAT,LON@12:30/1h, or SIGHT@14:00 for a booked visit; may be repeated',
      collectBreak,
    )
    .option('--must <ids>', 'spots or sights to visit, by id or name, with commas between', collectIds)
    .option('--avoid <ids>', 'spots or sights to leave out', collectIds)
    .option('--seen <ids>', 'mid-walk: the spots visited so far', collectIds)
    .option('--planned <ids>', "mid-walk: the earlier walk's stops, to keep if possible", collectIds)
    .option('--max-stops <n>', 'at most this many stops', parseCount)
    .addOption(
      new Option('--pace <name>', 'how long to linger (default: normal)').choices(Object.keys(PACES)),
    )
    .option('--speed <speed>', 'walking speed: 4km/h, 2.5mph or 1.1m/s', parseSpeed)
    .option('--avoid-steps', "keep off steps, if the site's ways are known")
    .option('--wheelchair', "keep to ways that a wheelchair can take, if the site's map shows them")
    .option('--indoors', 'go inside wherever one can, as on a wet day')
    .addOption(new Option('--stay-outside', 'go inside nowhere').conflicts('indoors'))
    .option('--alternatives <n>', 'also plan up to 3 walks that really differ', parseCount)
    .addOption(audienceOption('walk the site as they do (default: all)'))
    .option('--user <id>', 'whose taste to follow')
    .option('--source <name>', "the source of that id (default: the site's)")
    .option('--interests <subjects>', 'subjects to favor, with commas between', collectInterests)
    .option('--like <image>', 'favor what this image shows; may be repeated', collectPaths)
    .addOption(
      new Option('--strategy <name>', 'how to plan (default: optimal)').choices(Object.keys(STRATEGIES)),
    )
    .addOption(modelVersionOption('plan on this version'))
    .addOption(new Option('--format <name>', 'how to print the walk (default: table)').choices(FORMATS));
}

export async function requestOf(options: WalkOptions & { until?: string }): Promise<Fields<PlanWalkRequest>> {
  if (!options.from)
    throw invalidArgument('start', 'MISSING_START', 'Say where to start with --from LAT,LON.');
  if (options.for === undefined && !options.until) {
    throw invalidArgument(
      'duration',
      'INVALID_DURATION',
      'Say how long you have with --for, such as --for 90m.',
    );
  }
  return {
    siteId: options.site,
    start: options.from,
    end: options.to,
    openEnd: options.openEnd,
    duration: options.for === undefined ? undefined : toDuration(options.for),
    localEndTime: options.until,
    breaks: options.break,
    requiredSpotIds: options.must,
    avoidedSpotIds: options.avoid,
    seenSpotIds: options.seen,
    plannedSpotIds: options.planned,
    maxStopCount: options.maxStops,
    pace: options.pace && PACES[options.pace],
    walkingMetersPerSecond: options.speed,
    avoidSteps: options.avoidSteps,
    wheelchair: options.wheelchair,
    indoors: options.indoors ? Indoors.PREFERRED : options.stayOutside ? Indoors.NEVER : undefined,
    alternativeCount: options.alternatives,
    audience: options.audience && AUDIENCES[options.audience],
    userId: options.user,
    source: options.source,
    interests: options.interests,
    images: await Promise.all((options.like ?? []).map(readLikedImage)),
    strategy: options.strategy && STRATEGIES[options.strategy],
    modelVersion: options.modelVersion,
  };
}

/** Names have spaces, so only a list of nothing but ids is also split at those. */
function collectIds(text: string, earlier: string[] = []): string[] {
  const items = text.split(',').flatMap((item) => {
    const words = item.trim().toLowerCase().split(/\s+/);
    const areIds = words.every((word) => ID.test(word)) && (words.length === 1 || /\d/.test(item));
    return areIds ? words : item.trim();
  });
  return [...earlier, ...items.filter(Boolean)];
}

function collectInterests(text: string, earlier: string[] = []): string[] {
  const interests = text.split(/[,;]/).map((interest) => interest.trim());
  return [...earlier, ...interests.filter(Boolean)];
}

function collectPaths(path: string, earlier: string[] = []): string[] {
  return [...earlier, path];
}

function readLikedImage(path: string): Promise<Buffer> {
  return readImageFile(path).catch(({ code, reason, message }: ForageError) => {
    throw new ForageError(code, reason, `${path}: ${message}`);
  });
}

/** A bare 2 could be any of the units, so it is refused. */
function parseSpeed(text: string): number {
  const match = /^(\d*\.?\d+) ?(km\/?h|m\/s|mph)$/.exec(text.trim().toLowerCase());
  if (match) return Number(match[1]) * METERS_PER_SECOND[match[2]];
  throw new InvalidArgumentError('Give a speed with its unit, such as 4km/h, 2.5mph or 1.1m/s.');
}
