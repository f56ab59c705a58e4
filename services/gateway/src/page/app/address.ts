// A wish as the address bar holds it.
import { Audience, Indoors, Pace } from '@forage/api';
import { isOnEarth } from '@forage/geo';
import { type NamedPoint, TABS, type Wish, type WishedBreak } from './wish.ts';

const DEFAULT_MINUTES = 90;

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
