// Who is a local (Kumar et al., "Locals Versus Tourists").
import { Audience, type Snapshot } from '@forage/api';
import { recordedSource } from '@forage/catalog';
import type { Columns } from '@forage/snapshot';
import { monthCountOf } from '@forage/time';

export const LOCAL_SPAN_DAYS = 30;
/** At an attraction the paper's rule mostly finds tourists who came back once. */
export const LOCAL_MONTHS = 3;
/** Fewer people than this do not speak for an audience. */
export const MIN_AUDIENCE = 5;

export const AUDIENCES = [Audience.UNSPECIFIED, Audience.LOCALS, Audience.TOURISTS];

export type Dates = Pick<Columns<Snapshot>, 'userIds' | 'userSources' | 'photographers' | 'takenDays'>;

/** For each photographer, by the paper's rule. */
export function audiencesBySpan(site: Dates): Audience[] {
  return daysOf(site, [site]).map((days) => judge(days, 1));
}

/** For each photographer, by the default rule, which also counts their days at the enclosing site. */
export function audiencesByMonths(site: Dates, enclosing?: Dates): Audience[] {
  return daysOf(site, enclosing ? [site, enclosing] : [site]).map((days) => judge(days, LOCAL_MONTHS));
}

/** Whether there are dates, but over so short a time that even someone who was there on each would be no local. */
export function isTooBrief(sources: Dates[], minMonths = 1): boolean {
  const days = new Set<number>();
  for (const { takenDays } of sources) takenDays.forEach((day) => days.add(day));
  days.delete(NaN);
  return judge(days, minMonths) === Audience.TOURISTS;
}

function daysOf(site: Dates, sources: Dates[]): Set<number>[] {
  const peopleOf = ({ userIds, userSources }: Dates): string[] =>
    userIds.map((userId, person) => `${recordedSource(userSources[person])} ${userId}`);
  const byUser = new Map(peopleOf(site).map((person) => [person, new Set<number>()]));
  for (const source of sources) {
    const days = peopleOf(source).map((person) => byUser.get(person));
    source.takenDays.forEach((day, row) => {
      if (!Number.isNaN(day)) days[source.photographers[row]]?.add(day);
    });
  }
  return [...byUser.values()];
}

function judge(daySet: Set<number>, minMonths: number): Audience {
  if (daySet.size === 0) return Audience.UNSPECIFIED;
  const days = [...daySet].sort((first, second) => first - second);
  const isLocal =
    days.at(-1)! - days[0] > LOCAL_SPAN_DAYS && new Set(days.map(monthCountOf)).size >= minMonths;
  return isLocal ? Audience.LOCALS : Audience.TOURISTS;
}

export function countOf(audiences: Audience[], audience: Audience): number {
  return audiences.reduce((count, each) => count + Number(each === audience), 0);
}
