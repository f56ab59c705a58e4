// Says where a sight is when nothing names it, and tells namesakes apart.
import { metersBetween, type Place } from '@forage/geo/plane';
import { positionFrom } from '@forage/guide';
import type { Group } from './groups.ts';
import type { SettingFinder } from './settings.ts';

const UNNAMED_LEADER = 'The most photographed place';

export interface Described {
  name: string;
  /** The group whose name ends this one. */
  reference?: number;
}

/** @param groups Most photographed first. */
export function nameGroups(
  groups: (Group & { contributorCount: number })[],
  settingAt: SettingFinder,
): Described[] {
  const settings = groups.map(
    ({ subject, viewpoints: [first] }) => subject?.name ?? settingAt(first)?.phrase,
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
