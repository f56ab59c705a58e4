import { type Guide, type Sight, type SightModel } from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { editedSights, type Placed, spotOfEdit } from '@forage/guide';

/** With the guide's edits. Unless asked for, hidden spots are left out, and so are sights with no other. */
export function listedSights(model: SightModel, spots: Placed[], guide: Guide, showHidden: boolean): Sight[] {
  const sights = editedSights(model.sights, guide.sightEdits);
  if (showHidden) return sights;
  const hidden = new Map(
    guide.spotEdits
      .flatMap((edit) => (edit.hidden && spotOfEdit(edit, spots)) || [])
      .map((spot) => [spot.spotId, spot]),
  );
  return sights.flatMap((sight) => {
    const spotIds = sight.spotIds.filter((spotId) => !hidden.has(spotId));
    if (sight.hidden || spotIds.length === 0) return [];
    // A sight without a subject stands at its leading spot, which must not show that way.
    const leading = hidden.get(sight.spotIds[0]);
    const isAtHidden = leading && distanceMeters(leading.location, sight.location!) < 1;
    const location = isAtHidden
      ? spots.find(({ spotId }) => spotId === spotIds[0])!.location
      : sight.location;
    return { ...sight, spotIds, location };
  });
}
