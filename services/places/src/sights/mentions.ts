import type { Caption, Term } from '@forage/content';
import { indexList, metersBetween, type Place } from '@forage/geo/plane';
import type { Subject } from './subject.ts';

/** A small spot has few captions of its own, so those around it count too, fading over this distance. */
const BANDWIDTH_METERS = 25;
/** Most captions name no place at all, which says little against any. */
const SILENT_WEIGHT = 0.25;
/** As if this many more people had named something else, so that one caption decides nothing. */
const PRIOR_PHOTOGRAPHERS = 1.5;

/** Gives, for each subject, the share of the photographers at a place who name it. */
export function mentionCounter(
  subjects: Subject[],
  captions: Caption[],
): (place: Place) => Map<Subject, number> {
  const meanings = new Map<Term, Subject[]>();
  for (const subject of subjects)
    for (const { term } of subject.placeNames) meanings.set(term, [...(meanings.get(term) ?? []), subject]);
  const named = captions.map(({ terms }) => new Set([...terms].flatMap((term) => meanings.get(term) ?? [])));
  const captionsNear = indexList(captions);

  return (place) => {
    // Each photographer counts by their nearest caption that names something, or else by their nearest.
    const nearest = new Map<number, { weight: number; at: number }>();
    for (const at of captionsNear(place.east, place.north, 2.5 * BANDWIDTH_METERS)) {
      const nearness = Math.exp(-((metersBetween(place, captions[at]) / BANDWIDTH_METERS) ** 2) / 2);
      const weight = named[at].size > 0 ? nearness : SILENT_WEIGHT * nearness;
      if (weight > (nearest.get(captions[at].photographer)?.weight ?? 0))
        nearest.set(captions[at].photographer, { weight, at });
    }
    const total = [...nearest.values()].reduce((sum, { weight }) => sum + weight, PRIOR_PHOTOGRAPHERS);
    const shares = new Map<Subject, number>();
    for (const { weight, at } of nearest.values())
      for (const subject of named[at]) shares.set(subject, (shares.get(subject) ?? 0) + weight / total);
    return shares;
  };
}
