import type { Place } from '@forage/geo/plane';
import { extentAround, indexExtents } from './extents.ts';
import type { Subject } from './subject.ts';

/** In order of preference. A street counts from half of a wide one's width and a GPS error away. */
const SETTINGS = [
  { form: 'way', preposition: 'On', meters: 20 },
  { form: 'water', preposition: 'By', meters: 40 },
  { form: 'grounds', preposition: 'In', meters: 0 },
  { form: 'building', preposition: 'At', meters: 5 },
];
const MAX_METERS = Math.max(...SETTINGS.map(({ meters }) => meters));

/** The street, water, grounds or building that a place is at, and a phrase such as "On Duke Street". */
export type SettingFinder = (place: Place) => { subject: Subject; phrase: string } | undefined;

export function settingFinder(subjects: Subject[]): SettingFinder {
  const subjectsIn = indexExtents(subjects, ({ outline }) => outline.extent);
  return (place) => {
    const near = subjectsIn(extentAround(place, MAX_METERS))
      .map((subject) => ({
        subject,
        meters: subject.outline.metersTo(place),
        span: subject.outline.spanMeters,
      }))
      .sort((first, second) => first.meters - second.meters || first.span - second.span);
    for (const { form, preposition, meters } of SETTINGS) {
      const subject = near.find((found) => found.subject.form === form && found.meters <= meters)?.subject;
      if (subject) return { subject, phrase: `${preposition} ${subject.name}` };
    }
    return undefined;
  };
}
