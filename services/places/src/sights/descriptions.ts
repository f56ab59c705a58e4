// Says where a sight is when nothing names it, and tells namesakes apart.
import { metersBetween, type Place } from '@forage/geo/plane';
import { positionFrom } from '@forage/guide';
import { extentAround, indexExtents } from './extents.ts';
import type { Group } from './groups.ts';
import type { Subject } from './subject.ts';

/** Half of a wide street, and a GPS error. */
const BESIDE_METERS = { way: 20, water: 40, grounds: 0, building: 5 };
const PREPOSITIONS = { way: 'On', water: 'By', grounds: 'In', building: 'At' };
const UNNAMED_LEADER = 'The most photographed place';

export interface Described {
  name: string;
  /** The group whose name ends this one. */
  reference?: number;
}

/** @param groups Most photographed first. */
export function nameGroups(
  groups: (Group & { contributorCount: number })[],
  subjects: Subject[],
): Described[] {
  const subjectsIn = indexExtents(subjects, ({ outline }) => outline.extent);
  const settings = groups.map(({ subject, viewpoints: [first] }) =>
    subject ? subject.name : settingOf(first, subjectsIn(extentAround(first, BESIDE_METERS.water))),
  );
  const firstRanks = new Map(settings.map((setting, rank) => [setting, rank] as const).reverse());
  const places = groups.map(placeOfGroup);
  const known = [...groups.keys()].filter((rank) => {
    const { subject, isGuess } = groups[rank];
    return subject && !isGuess && subject.kind !== 'street' && firstRanks.get(subject.name) === rank;
  });
  const references = known.length > 0 ? known : [0];
  if (known.length === 0) settings[0] ??= UNNAMED_LEADER;

  const taken = new Set<string>();
  return settings.map((setting, rank) => {
    if (setting !== undefined && !taken.has(setting)) {
      taken.add(setting);
      return { name: setting };
    }
    const here = places[rank];
    // A sight with four times the photographers is as good a reference from twice as far.
    const costOf = (other: number): number =>
      metersBetween(here, places[other]) / Math.sqrt(groups[other].contributorCount);
    const reference = references.reduce((best, other) => (costOf(other) < costOf(best) ? other : best));
    // "West of On Duke Street" would not read.
    const from = groups[reference].subject?.name ?? UNNAMED_LEADER.toLowerCase();
    const position = positionFrom(from, places[reference], here);
    let name = setting === undefined ? position : `${setting}, ${position}`;
    for (let count = 2, stem = name; taken.has(name); count++) name = `${stem} (${count})`;
    taken.add(name);
    return {
      name,
      reference: settings[reference]!.toLowerCase() === from.toLowerCase() ? reference : undefined,
    };
  });
}

/** Where its subject is, if that is known, or else its leading spot. */
export function placeOfGroup({ subject, target, viewpoints }: Group): Place {
  const isAround = subject === undefined || subject.form === 'vicinity' || subject.kind === 'street';
  return isAround ? (target ?? viewpoints[0]) : subject.center;
}

/** The nearest street, or else the water, grounds or building that a place is at. */
function settingOf(place: Place, near: Subject[]): string | undefined {
  for (const form of ['way', 'water', 'grounds', 'building'] as const) {
    const [nearest] = near
      .filter((subject) => subject.form === form)
      .map(({ name, outline }) => ({ name, meters: outline.metersTo(place), span: outline.spanMeters }))
      .filter(({ meters }) => meters <= BESIDE_METERS[form])
      .sort((first, second) => first.meters - second.meters || first.span - second.span);
    if (nearest) return `${PREPOSITIONS[form]} ${nearest.name}`;
  }
  return undefined;
}
