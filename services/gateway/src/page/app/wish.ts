// What the visitor asks for, as the address bar holds it and as the planner takes it.
import { Audience, type Fields, Pace, type PlanWalkRequest, toDuration } from '@forage/api';
import { isOnEarth, type Point } from '@forage/geo';

export interface Wish {
  site: string;
  from?: Point;
  /** Unset: back at the start. */
  to?: Point | 'open';
  /** On the site's clocks. Empty: now. */
  at: string;
  minutes: number;
  pace: Pace;
  audience: Audience;
  interests: string[];
  must: string[];
  avoid: string[];
  /** Which of the answer's walks is shown, from 0. */
  walk: number;
}

export type ChangeWish = (change: Partial<Wish>) => void;

const DEFAULT_MINUTES = 90;
const ALTERNATIVE_COUNT = 2;

/** What cannot be read is left out. What is out of range goes on to the planner, which says so. */
export function parseWish(hash: string): Wish {
  const fields = new URLSearchParams(hash.replace(/^#/, ''));
  const text = (name: string): string => fields.get(name) ?? '';
  const count = (name: string): number | undefined =>
    /^\d{1,6}$/.test(text(name)) ? Number(text(name)) : undefined;
  const member = (members: object, name: string): number =>
    Number(Object.entries(members).find(([, each]) => each === text(name).toUpperCase())?.[0] ?? 0);
  return {
    site: text('site').toLowerCase(),
    from: parsePoint(text('from')),
    to: text('to') === 'open' ? 'open' : parsePoint(text('to')),
    at: text('at'),
    minutes: count('minutes') ?? DEFAULT_MINUTES,
    pace: member(Pace, 'pace'),
    audience: member(Audience, 'audience'),
    interests: parseList(text('interests')),
    must: parseList(text('must')),
    avoid: parseList(text('avoid')),
    walk: count('walk') ?? 0,
  };
}

export function formatWish(wish: Wish): string {
  const fields = {
    site: wish.site,
    from: wish.from && formatPoint(wish.from),
    to: typeof wish.to === 'object' ? formatPoint(wish.to) : wish.to,
    at: wish.at,
    minutes: String(wish.minutes),
    pace: wish.pace && Pace[wish.pace].toLowerCase(),
    audience: wish.audience && Audience[wish.audience].toLowerCase(),
    interests: wish.interests.join(),
    must: wish.must.join(),
    avoid: wish.avoid.join(),
    walk: wish.walk,
  };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `#${new URLSearchParams(given).toString().replaceAll('%2C', ',').replaceAll('%3A', ':')}`;
}

export function requestOf(wish: Wish): Fields<PlanWalkRequest> {
  return {
    siteId: wish.site,
    start: wish.from,
    end: wish.to === 'open' ? undefined : wish.to,
    openEnd: wish.to === 'open',
    localStartTime: wish.at,
    duration: toDuration(wish.minutes * 60),
    pace: wish.pace,
    audience: wish.audience,
    interests: wish.interests,
    requiredSpotIds: wish.must,
    avoidedSpotIds: wish.avoid,
    alternativeCount: ALTERNATIVE_COUNT,
  };
}

/** Pins or excludes a sight or a spot, or undoes that. No id is ever in both lists. */
export function toggleWish(wish: Wish, list: 'must' | 'avoid', id: string): Partial<Wish> {
  const without = (ids: string[]): string[] => ids.filter((other) => other !== id);
  const cleared = { must: without(wish.must), avoid: without(wish.avoid) };
  return wish[list].includes(id) ? cleared : { ...cleared, [list]: [...wish[list], id] };
}

export function parseList(text: string): string[] {
  return [...new Set(text.split(',').map((item) => item.trim()))].filter(Boolean);
}

function parsePoint(text: string): Point | undefined {
  const [latitude, longitude] = text.split(',').map(parseFloat);
  return isOnEarth({ latitude, longitude }) ? { latitude, longitude } : undefined;
}

/** Six decimals are about ten centimeters. */
function formatPoint({ latitude, longitude }: Point): string {
  return [latitude, longitude].map((degrees) => Number(degrees.toFixed(6))).join();
}
