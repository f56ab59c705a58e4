import { NameSource, type Sight, type SightEdit } from './generated/index.ts';

/** The sights with the names, hours and hiding that an operator has set. */
export function editedSights(sights: Sight[], edits: SightEdit[]): Sight[] {
  const editsById = new Map(edits.map((edit) => [edit.sightId, edit]));
  return sights.map((sight) => {
    const edit = editsById.get(sight.sightId);
    if (!edit) return sight;
    const { displayName, hidden, openingHours } = edit;
    const named = displayName ? { displayName, nameSource: NameSource.OPERATOR, nameGuessed: false } : {};
    return { ...sight, ...named, hidden, openingHours };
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
