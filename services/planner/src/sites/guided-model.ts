import { type Guide, type SpotEdit } from '@forage/api';
import { editedSights, combineEdits, spotOfEdit } from '@forage/guide';
import type { ModelSight, ModelSpot, SiteModel } from './site-model.ts';

/** The model with a guide's names, hours and hiding in place of any that it had. It shares all that is large. */
export function withGuide(model: SiteModel, guide: Guide): SiteModel {
  const { hoursReader } = model;
  const sights = editedSights(model.foundSights, guide.sightEdits).map((sight, index): ModelSight =>
    Object.assign(sight, { index, spots: [], hoursInside: hoursReader.read(sight.entryHours) }),
  );
  const editsBySpot = new Map<ModelSpot | undefined, SpotEdit[]>();
  for (const edit of guide.spotEdits) {
    const spot = model.spotsById.get(edit.spotId) ?? spotOfEdit(edit, model.spots);
    editsBySpot.set(spot, [...(editsBySpot.get(spot) ?? []), edit]);
  }
  const spots = model.spots.map((spot): ModelSpot => {
    const { displayName, hidden, openingHours } = combineEdits(editsBySpot.get(spot) ?? []);
    const sight = sights[spot.sight.index];
    return {
      ...spot,
      sight,
      displayName: displayName || sight.displayName,
      hidden: hidden || sight.hidden,
      openingHours,
      hours: hoursReader.read(openingHours, sight.openingHours, spot.inside ? sight.entryHours : ''),
    };
  });
  for (const spot of spots) spot.sight.spots.push(spot);
  return {
    ...model,
    guideRevision: guide.revision,
    spots,
    spotsById: new Map(spots.map((spot) => [spot.spotId, spot])),
    sights,
    hours: hoursReader.read(guide.openingHours),
    attribution: guide.map?.attribution ?? '',
  };
}
