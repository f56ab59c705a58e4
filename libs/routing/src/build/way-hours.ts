// When a way or a gate may be passed, by its `opening_hours` and its conditional access.
import type { Tags } from '@forage/map';

/** From some time in the morning until the afternoon, or into the next night. */
const EVERY_DAY = /^(Mo-Su )?((0?\d|1[01]):\d\d|sunrise|dawn) ?- ?((1[3-9]|2\d|0[0-4]):\d\d|sunset|dusk)$/;
/** Other conditions are of weight, weather or purpose. */
const OF_TIME =
  /\d:\d\d|sun(rise|set)|dawn|dusk|\b(Mo|Tu|We|Th|Fr|Sa|Su|Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\b/;

export interface Condition {
  /** Such as "no" or "permissive". */
  access: string;
  /** In the syntax of `opening_hours`. */
  times: string;
  isDaily: boolean;
}

/** Those for walkers in tags such as `access:conditional=no @ (22:00-06:00)`. */
export function conditionsOf(tags: Tags): Condition[] {
  const text = tags['foot:conditional'] ?? (tags.foot ? undefined : tags['access:conditional']);
  if (text === undefined) return [];
  return [...text.matchAll(/(\w+)\s*@\s*(?:\(([^)]*)\)|([^;]*))/g)].flatMap(([, access, enclosed, bare]) => {
    const times = (enclosed ?? bare).trim();
    return OF_TIME.test(times) ? { access, times, isDaily: EVERY_DAY.test(times) } : [];
  });
}
