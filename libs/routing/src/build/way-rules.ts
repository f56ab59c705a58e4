// What OpenStreetMap's tags say about walking.
import { type MapFeature, Shape } from '@forage/api';
import { isUnderground, type Tags } from '@forage/map';
import { Flag } from '../network.ts';
import { conditionsOf } from './way-hours.ts';

const setOf = (words: string): Set<string | undefined> => new Set(words.split(' '));

/** Values of `highway` on which walking is allowed unless another tag forbids it. */
const WALKABLE = setOf(
  'footway path pedestrian steps corridor elevator platform crossing living_street residential service track ' +
    'unclassified road cycleway bridleway primary primary_link secondary secondary_link tertiary tertiary_link',
);
const FOR_WALKERS = setOf('footway path pedestrian steps corridor elevator');
/** These are no way at all, whoever is allowed on them. */
const UNBUILT = setOf('construction proposed abandoned razed');
const ALLOWED = setOf('yes designated permissive official');
/** Not `customers` or `destination`: a visitor is the one, and goes to the other. */
const FORBIDDEN = setOf('no private permit delivery military agricultural forestry emergency use_sidepath');
const HAS_SIDEWALK = setOf('yes both left right');
const CLIMBING = setOf(
  'demanding_mountain_hiking alpine_hiking demanding_alpine_hiking difficult_alpine_hiking',
);
const SOLID_BARRIERS = setOf('wall fence retaining_wall city_wall hedge');
const STEPPED_BARRIERS = setOf('stile step');
const NARROW_BARRIERS = setOf('kissing_gate turnstile full-height_turnstile');
const TOO_ROUGH = setOf('very_bad horrible very_horrible impassable');
const TOO_SOFT = setOf('sand mud rock stepping_stones');
const WHEELCHAIR_ALLOWED = setOf('yes designated limited');
/** One in twelve, the steepest ramp that accessibility rules commonly allow. */
const MAX_WHEELCHAIR_PERCENT = 8.4;
/** A trunk road is an expressway or a city's main street. Only the street has junctions this close together. */
const MAX_BLOCK_METERS = 120;
/** For a ferry without a `duration` or an `interval`. */
const FERRY = { metersPerSecond: 3, waitSeconds: 20 * 60 };
/** Turns a ferry's time into the meters that routes are measured in. */
const WALKING_METERS_PER_SECOND = 1.25;

export interface WayRule {
  flags: number;
  /** A meter of it takes as long as this many on the level. */
  factor: number;
  name: string;
  /** A mapper has said that wheelchairs can use it, whatever the terrain suggests. */
  suitsWheelchairs?: boolean;
  /** It is closed where it runs farther than this without a junction. */
  maxStretchMeters?: number;
  /** When it may be passed, as `opening_hours`. Unset for always. */
  hours?: string | undefined;
}

export type GateRule = Pick<WayRule, 'flags' | 'hours'>;

/** Whether a feature is a way or a gate on one, walkable or not. */
export function isWay({ shape, tags }: MapFeature): boolean {
  return shape === Shape.POINT ? 'barrier' in tags : 'highway' in tags || tags.route === 'ferry';
}

/** Undefined for what cannot be walked. */
export function wayRuleOf(tags: Tags): WayRule | undefined {
  const isOpen = isWalkable(atBest(tags));
  if (!isOpen && !mayBeStreet(tags)) return undefined;
  const isSteps = tags.highway === 'steps';
  const isBelow = isUnderground(tags) || parseFloat(tags.level) < 0;
  const isBridge = isSet(tags.bridge) || tags.man_made === 'pier';
  return {
    flags:
      (isSteps ? Flag.STEPS : 0) |
      (barsWheelchairs(tags) ? Flag.NO_WHEELCHAIR : 0) |
      (isBelow ? Flag.UNDERGROUND : 0) |
      (isBridge ? Flag.BRIDGE : 0),
    factor: isSteps && !isSet(tags.conveying) ? 2 : 1,
    name: tags.name ?? '',
    suitsWheelchairs: WHEELCHAIR_ALLOWED.has(tags.wheelchair),
    maxStretchMeters: isOpen ? Infinity : MAX_BLOCK_METERS,
    hours: hoursOf(tags),
  };
}

/** A ferry that takes passengers, with the time of waiting for it. */
export function ferryRuleOf(tags: Tags, meters: number): WayRule | undefined {
  if (tags.route !== 'ferry' || FORBIDDEN.has(atBest(tags).foot ?? tags.access) || meters === 0)
    return undefined;
  const seconds =
    (durationSeconds(tags.duration) || meters / FERRY.metersPerSecond) +
    (durationSeconds(tags.interval) / 2 || FERRY.waitSeconds);
  return {
    flags: Flag.FERRY | Flag.BRIDGE | (tags.wheelchair === 'no' ? Flag.NO_WHEELCHAIR : 0),
    factor: (seconds * WALKING_METERS_PER_SECOND) / meters,
    name: tags.name ?? 'ferry',
    hours: hoursOf(tags),
  };
}

/** Minutes, "hh:mm" or "hh:mm:ss". NaN for anything else. */
function durationSeconds(text = ''): number {
  if (!/^\d+(:\d\d){0,2}$/.test(text)) return NaN;
  const [first, minutes, seconds = 0] = text.split(':').map(Number);
  return minutes === undefined ? 60 * first : 3600 * first + 60 * minutes + seconds;
}

/** What opens to walkers all day, every day, counts as open. What opens more rarely would mostly be met closed. */
function atBest(tags: Tags): Tags {
  const opensDaily = conditionsOf(tags).some(({ access, isDaily }) => isDaily && ALLOWED.has(access));
  return opensDaily ? { ...tags, foot: 'yes', locked: 'no' } : tags;
}

/** When a way or a gate may be passed, as `opening_hours`. Undefined for always. */
function hoursOf(tags: Tags): string | undefined {
  const conditions = conditionsOf(tags);
  const openings = conditions.filter(({ access }) => ALLOWED.has(access)).map(({ times }) => times);
  const closings = conditions
    .filter(({ access }) => FORBIDDEN.has(access))
    .flatMap(({ times }) => times.split(';').map((rule) => `${rule.trim()} off`));
  const isShut = FORBIDDEN.has(tags.foot ?? tags.access) || tags.locked === 'yes';
  // A street's hours are for its traffic.
  const own = !tags.highway || FOR_WALKERS.has(tags.highway) ? tags.opening_hours : undefined;
  const usual = isShut ? openings.join('; ') : own;
  return (closings.length > 0 ? [usual || '24/7', ...closings].join('; ') : usual) || undefined;
}

/** What a point gives to the ways through it. Undefined for one that anybody passes at any time. */
export function gateRuleOf(tags: Tags): GateRule | undefined {
  const isGate = 'barrier' in tags || 'entrance' in tags || 'door' in tags;
  const flags = gateFlagsOf(atBest(tags), isGate);
  const hours = isGate ? hoursOf(tags) : undefined;
  return flags || hours ? { flags, hours } : undefined;
}

function gateFlagsOf(tags: Tags, isGate: boolean): number {
  if (!isGate && !('kerb' in tags) && tags.highway !== 'crossing' && tags.highway !== 'elevator') return 0;
  const isShut =
    SOLID_BARRIERS.has(tags.barrier) ||
    tags.entrance === 'emergency' ||
    FORBIDDEN.has(tags.foot ?? tags.access);
  // A bollard's `access=no` is meant for cars.
  const stopsCarsOnly = (tags.barrier === 'bollard' || tags.barrier === 'block') && !tags.foot;
  if (isGate && !stopsCarsOnly && !ALLOWED.has(tags.foot) && (isShut || tags.locked === 'yes'))
    return Flag.CLOSED;
  const isStepped = STEPPED_BARRIERS.has(tags.barrier);
  const barsWheels =
    isStepped || NARROW_BARRIERS.has(tags.barrier) || tags.kerb === 'raised' || tags.wheelchair === 'no';
  return (
    (isStepped ? Flag.STEPS : 0) |
    (barsWheels && !WHEELCHAIR_ALLOWED.has(tags.wheelchair) ? Flag.NO_WHEELCHAIR : 0)
  );
}

function isWalkable(tags: Tags): boolean {
  const { highway, foot, access } = tags;
  const isDeck =
    tags.man_made === 'pier' || tags.railway === 'platform' || tags.public_transport === 'platform';
  if ((!highway && !isDeck) || UNBUILT.has(highway) || FORBIDDEN.has(foot) || CLIMBING.has(tags.sac_scale))
    return false;
  if (ALLOWED.has(foot)) return true;
  if (!foot && FORBIDDEN.has(access)) return false;
  const sidewalks = [tags.sidewalk, tags['sidewalk:both'], tags['sidewalk:left'], tags['sidewalk:right']];
  if (sidewalks.some((sidewalk) => HAS_SIDEWALK.has(sidewalk))) return true;
  return tags.motorroad !== 'yes' && (isDeck || WALKABLE.has(highway));
}

/** Crossings and side streets often end on a trunk road's center line, a few meters from each other. */
function mayBeStreet(tags: Tags): boolean {
  const isUndescribed = !Object.keys(tags).some((key) => key.startsWith('sidewalk')) && !isUnderground(tags);
  return /^trunk(_link)?$/.test(tags.highway) && isUndescribed && isWalkable({ ...tags, highway: 'primary' });
}

function barsWheelchairs(tags: Tags): boolean {
  if (tags.highway === 'steps') return tags.wheelchair !== 'yes' && tags['ramp:wheelchair'] !== 'yes';
  if (WHEELCHAIR_ALLOWED.has(tags.wheelchair)) return false;
  return (
    tags.wheelchair === 'no' ||
    inclinePercent(tags.incline ?? '') > MAX_WHEELCHAIR_PERCENT ||
    TOO_ROUGH.has(tags.smoothness) ||
    TOO_SOFT.has(tags.surface) ||
    tags.sac_scale === 'mountain_hiking'
  );
}

/** NaN for "up" and "down", which say nothing of how steep it is. */
function inclinePercent(incline: string): number {
  const amount = Math.abs(parseFloat(incline.replace(',', '.')));
  return incline.includes('°') ? 100 * Math.tan((amount * Math.PI) / 180) : amount;
}

function isSet(value: string | undefined): boolean {
  return value !== undefined && value !== 'no';
}

export function isWalkableWay({ shape, tags }: MapFeature): boolean {
  return shape !== Shape.POINT && wayRuleOf(tags) !== undefined;
}
