// What the visitor asks for and looks at, as the address bar holds it and as the planner takes it.
import { Audience, type Fields, Indoors, Pace, type PlanWalkRequest, toDuration } from '@forage/api';
import { isOnEarth, type Point } from '@forage/geo';
import { siteMinute } from '../parts/wording.ts';

export const TABS = ['walk', 'sights', 'site', 'walking', 'sheet'] as const;
export type Tab = (typeof TABS)[number];

export interface NamedPoint extends Point {
  name?: string;
}

export interface WishedBreak {
  /** On the site's clocks, on each day. */
  time: string;
  minutes: number;
  place: NamedPoint;
}

export interface Wish {
  site: string;
  /** The address only says `here` for the visitor's position. */
  from?: NamedPoint | 'here';
  /** Unset: back at the start. */
  to?: NamedPoint | 'here' | 'open';
  /** On the site's clocks. Empty: now. */
  at: string;
  minutes: number;
  days: number;
  breaks: WishedBreak[];
  pace: Pace;
  indoors: Indoors;
  wheelchair: boolean;
  audience: Audience;
  interests: string[];
  must: string[];
  avoid: string[];
  /** The spots of a walk that she chose, which the next one keeps where it can. */
  keep: string[];
  /** Which of the answer's alternatives or days is shown, from 0. */
  walk: number;
  tab?: Tab;
  /** The spot whose panel is open. */
  spot: string;
}

/** The places that `from` and `to` stand for. */
export type Ends = Partial<Record<'from' | 'to', NamedPoint>>;

/** @param isCorrection It amends the last change, so the back button undoes both. */
export type ChangeWish = (change: Partial<Wish>, isCorrection?: boolean) => void;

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
  const oneOf = <Word>(words: readonly Word[], name: string): Word | undefined =>
    words.find((word) => word === text(name));
  return {
    site: text('site').toLowerCase(),
    from: oneOf(['here'] as const, 'from') ?? parsePoint(text('from')),
    to: oneOf(['here', 'open'] as const, 'to') ?? parsePoint(text('to')),
    at: text('at'),
    minutes: count('minutes') ?? DEFAULT_MINUTES,
    days: count('days') || 1,
    breaks: fields.getAll('break').flatMap((each) => parseBreak(each) ?? []),
    pace: member(Pace, 'pace'),
    indoors: member(Indoors, 'indoors'),
    wheelchair: text('wheelchair') === 'true',
    audience: member(Audience, 'audience'),
    interests: parseList(text('interests')),
    must: parseList(text('must')),
    avoid: parseList(text('avoid')),
    keep: parseList(text('keep')),
    walk: count('walk') ?? 0,
    tab: oneOf(TABS, 'tab'),
    spot: text('spot'),
  };
}

export function formatWish(wish: Wish): string {
  const fields = {
    site: wish.site,
    from: typeof wish.from === 'object' ? formatPoint(wish.from) : wish.from,
    to: typeof wish.to === 'object' ? formatPoint(wish.to) : wish.to,
    at: wish.at,
    minutes: String(wish.minutes),
    days: wish.days > 1 && wish.days,
    break: wish.breaks.map(({ time, minutes, place }) => `${time},${minutes},${formatPoint(place)}`),
    pace: wish.pace && Pace[wish.pace].toLowerCase(),
    indoors: wish.indoors && Indoors[wish.indoors].toLowerCase(),
    wheelchair: wish.wheelchair,
    audience: wish.audience && Audience[wish.audience].toLowerCase(),
    interests: wish.interests.join(),
    must: wish.must.join(),
    avoid: wish.avoid.join(),
    keep: wish.keep.join(),
    walk: wish.walk,
    tab: wish.tab,
    spot: wish.spot,
  };
  const given = Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value ? [[name, String(value)]] : [])),
  );
  return `#${new URLSearchParams(given).toString().replaceAll('%2C', ',').replaceAll('%3A', ':')}`;
}

/** Unset while the start, or a position that the wish needs, is not known. */
export function requestOf(wish: Wish, { from, to }: Ends): Fields<PlanWalkRequest> | undefined {
  if (!from || (wish.to === 'here' && !to)) return undefined;
  return {
    siteId: wish.site,
    start: from,
    end: to,
    openEnd: wish.to === 'open',
    localStartTime: wish.at,
    duration: toDuration(wish.minutes * 60),
    dayCount: wish.days,
    breaks: wish.breaks.map(({ time, minutes, place }) => ({
      location: place,
      localTime: time,
      duration: toDuration(minutes * 60),
      displayName: place.name?.slice(0, 100),
    })),
    pace: wish.pace,
    indoors: wish.indoors,
    wheelchair: wish.wheelchair,
    audience: wish.audience,
    interests: wish.interests,
    requiredSpotIds: wish.must,
    avoidedSpotIds: wish.avoid,
    plannedSpotIds: wish.keep,
    alternativeCount: wish.days > 1 ? 0 : ALTERNATIVE_COUNT,
  };
}

export function holdsPosition({ from, to }: Wish): boolean {
  return from === 'here' || to === 'here';
}

/** On the site's clocks. */
export function startOf({ at }: Wish, site: { timeZone: string }): { day: string; time: string } {
  const [today, now] = siteMinute(site, new Date()).split('T');
  return { day: /\d{4}-\d\d-\d\d/.exec(at)?.[0] ?? today, time: /\d\d:\d\d/.exec(at)?.[0] ?? now };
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

function parseBreak(text: string): WishedBreak | undefined {
  const [, time, minutes, where = ''] = /^(\d\d:\d\d),(\d{1,4}),(.*)$/s.exec(text) ?? [];
  const place = parsePoint(where);
  return place && { time, minutes: Number(minutes), place };
}

/** A name may follow the coordinates. */
function parsePoint(text: string): NamedPoint | undefined {
  const [latitude, longitude] = text.split(',', 2).map(parseFloat);
  const name = text.split(',').slice(2).join();
  return isOnEarth({ latitude, longitude }) ? { latitude, longitude, ...(name && { name }) } : undefined;
}

/** Six decimals are about ten centimeters. */
function formatPoint({ latitude, longitude, name }: NamedPoint): string {
  return [Number(latitude.toFixed(6)), Number(longitude.toFixed(6)), ...(name ? [name] : [])].join();
}
