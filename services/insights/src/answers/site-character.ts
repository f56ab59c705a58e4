import { Audience, type CharacterModel, InsightMethod, type Portrait } from '@forage/api';

/** Estimates of the heap that each takes. */
const BYTES = { site: 4000, concept: 150, photographer: 60, photo: 500, spot: 150 };

/** One model version, as this service holds it. What only the planner reads of the spots is left out. */
export interface SiteCharacter extends CharacterModel {
  pasted: Set<number>;
  /** By spot id, and then by audience. */
  spotPopularities: Map<string, Partial<Record<Audience, number>>>;
  sizeBytes: number;
}

export function siteCharacterOf(model: CharacterModel): SiteCharacter {
  const photoCount = [model.contrast!, model.paper!].flatMap((portrait) => [
    ...portrait.localPhotos,
    ...portrait.touristPhotos,
    ...portrait.popularPhotos,
  ]).length;
  return {
    ...model,
    spots: [],
    pasted: new Set(model.pastedConcepts),
    spotPopularities: new Map(
      model.spots.map(({ photos, localPopularity, touristPopularity }) => [
        photos[0]?.spotId,
        { [Audience.LOCALS]: localPopularity, [Audience.TOURISTS]: touristPopularity },
      ]),
    ),
    sizeBytes:
      BYTES.site +
      BYTES.spot * model.spots.length +
      BYTES.concept * model.concepts.length +
      BYTES.photographer * model.userIds.length +
      BYTES.photo * photoCount,
  };
}

export function portraitOf(model: SiteCharacter, method: InsightMethod): Portrait {
  return (method === InsightMethod.PAPER ? model.paper : model.contrast)!;
}
