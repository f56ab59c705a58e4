import { NameSource, type Sight, type SightEdit } from '@forage/api';
import { asDirection, asDistance, distanceMeters, LocalFrame } from '@forage/geo';
import { bearingDegrees, metersBetween, type Place, placeAt } from '@forage/geo/plane';

/** What `positionFrom` makes, up to the name. */
const POSITION = /[\d.,]+ k?m [a-z-]+ of $/;
const HERE = { east: 0, north: 0 };

/** Such as "120 m west of Frauenkirche". */
export function positionFrom(name: string, from: Place, to: Place): string {
  return `${asDistance(Math.max(10, metersBetween(from, to)))} ${asDirection(bearingDegrees(from, to))} of ${name}`;
}

/** The sights with the names, hours and hiding that an operator has set. */
export function editedSights(found: Sight[], edits: SightEdit[]): Sight[] {
  const editsById = new Map(edits.map((edit) => [edit.sightId, edit]));
  const sights = found.map((sight): Sight => {
    const {
      displayName,
      hidden = false,
      openingHours = '',
      visitDuration,
    } = editsById.get(sight.sightId) ?? {};
    const named = displayName
      ? { displayName, nameSource: NameSource.OPERATOR, nameGuessed: false, referenceSightId: '' }
      : {};
    return { ...sight, ...named, hidden, openingHours, visitDuration };
  });

  // A description follows its reference's new name, and turns from a hidden one to the nearest other.
  const indices = new Map(found.map(({ sightId }, index) => [sightId, index]));
  const references = sights.filter(
    ({ hidden, nameSource, referenceSightId }) =>
      !hidden && !referenceSightId && nameSource !== NameSource.DESCRIPTION,
  );
  for (const sight of sights) {
    const edit = editsById.get(sight.referenceSightId);
    if (!edit?.displayName && !edit?.hidden) continue;
    const foundName = found[indices.get(edit.sightId)!].displayName;
    // The name may have lost its capital, and may be followed by a number.
    const at = sight.displayName.lastIndexOf(foundName.slice(1)) - 1;
    const [before, after] = [sight.displayName.slice(0, at), sight.displayName.slice(at + foundName.length)];
    if (edit.hidden)
      Object.assign(sight, describedFromNearest(sight, before.replace(POSITION, ''), references));
    else sight.displayName = before + edit.displayName + after;
  }
  return sights;
}

/** @param setting Empty, or such as "On Duke Street, ". */
function describedFromNearest({ location }: Sight, setting: string, references: Sight[]): Partial<Sight> {
  if (references.length === 0)
    return { displayName: setting.slice(0, -2) || 'An unnamed place', referenceSightId: '' };
  const distances = references.map((other) => distanceMeters(location!, other.location!));
  const nearest = references[distances.indexOf(Math.min(...distances))];
  const from = placeAt(new LocalFrame(location!), nearest.location!);
  return {
    displayName: setting + positionFrom(nearest.displayName, from, HERE),
    referenceSightId: nearest.sightId,
  };
}
