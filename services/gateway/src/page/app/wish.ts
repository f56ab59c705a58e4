// What the visitor asks for and looks at, and the request that this makes.
import { Audience, type Fields, Indoors, Pace, type PlanWalkRequest, toDuration } from '@forage/api';
import { type Point } from '@forage/geo';
import { shortened, siteMinute } from '../parts/wording.ts';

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

const ALTERNATIVE_COUNT = 2;
const MAX_BREAK_NAME_LENGTH = 100;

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
      displayName: place.name && shortened(place.name, MAX_BREAK_NAME_LENGTH),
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
