import { Region, type Replacement, type Standing } from './region.ts';

const ITERATIONS = 2;

export interface Merge extends Replacement {
  pair: [number, number];
}

/** For each component, one to replace both it and its closest rival. The cheapest come first. */
export function proposeMerges(
  standing: Standing,
  isHopeless: (first: number, second: number) => boolean,
): Merge[] {
  const { components, survey } = standing;
  const rivals = components.map((_, index) => closestRival(standing, index));
  const merges: Merge[] = [];
  rivals.forEach((rival, index) => {
    if (rival < 0 || (rivals[rival] === index && rival < index) || isHopeless(index, rival)) return;
    const heavierFirst = [components[index], components[rival]].sort(
      (a, b) => b.gaussian.mass - a.gaussian.mass,
    );
    const region = new Region(standing, heavierFirst, union(survey.members[index], survey.members[rival]));
    const merged = region.refine([region.componentOf(() => true)], ITERATIONS);
    if (merged.components.length > 0) merges.push({ ...merged, pair: [index, rival] });
  });
  return merges.sort((first, second) => second.gain - first.gain);
}

/** The component that would take most of this one's points, or -1. */
function closestRival({ points, survey }: Standing, index: number): number {
  const taken = new Map<number, number>();
  let rival = -1;
  let most = 0;
  for (const point of survey.members[index]) {
    const heir = survey.owners[point] === index ? survey.runnersUp[point] : survey.owners[point];
    if (heir < 0) continue;
    const weight = (taken.get(heir) ?? 0) + points.weights[point];
    taken.set(heir, weight);
    if (weight > most) [rival, most] = [heir, weight];
  }
  return rival;
}

/** Of two ascending lists. */
function union(first: number[], second: number[]): number[] {
  const all: number[] = [];
  let place = 0;
  for (const value of first) {
    while (place < second.length && second[place] < value) all.push(second[place++]);
    if (place === second.length || second[place] !== value) all.push(value);
  }
  return all.concat(second.slice(place));
}
