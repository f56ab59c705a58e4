import { NameSource, type Sight, type SightEdit } from './generated/index.ts';

/** The sights with the names, hours and hiding that an operator has set. Descriptions follow a new name. */
export function editedSights(sights: Sight[], edits: SightEdit[]): Sight[] {
  const editsById = new Map(edits.map((edit) => [edit.sightId, edit]));
  const foundNames = new Map(sights.map(({ sightId, displayName }) => [sightId, displayName]));
  const follow = ({ displayName, referenceSightId }: Sight): string => {
    const renamed = editsById.get(referenceSightId)?.displayName;
    if (!renamed) return displayName;
    const found = foundNames.get(referenceSightId)!;
    const at = displayName.toLowerCase().lastIndexOf(found.toLowerCase());
    return displayName.slice(0, at) + renamed + displayName.slice(at + found.length);
  };
  return sights.map((sight) => {
    const {
      displayName,
      hidden = false,
      openingHours = '',
      visitDuration,
    } = editsById.get(sight.sightId) ?? {};
    const named = displayName
      ? { displayName, nameSource: NameSource.OPERATOR, nameGuessed: false, referenceSightId: '' }
      : { displayName: follow(sight) };
    return { ...sight, ...named, hidden, openingHours, visitDuration };
  });
}

/** Changes when a merge or a split needs the sights to be found again. No other edit changes it. */
export function groupingKey(edits: SightEdit[]): string {
  return edits
    .filter(({ regrouping }) => regrouping > 0)
    .map(({ sightId, regrouping }) => `${sightId}@${regrouping}`)
    .sort()
    .join();
}
