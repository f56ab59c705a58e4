import { type CharacterModel, InsightMethod, type Portrait } from '@forage/api';

/** Estimates of the heap that each takes. */
const BYTES = { site: 4000, concept: 150, photographer: 60, photo: 500 };

/** One model version, as this service holds it. The spots, which only the planner reads, are left out. */
export interface SiteCharacter extends CharacterModel {
  pasted: Set<number>;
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
    sizeBytes:
      BYTES.site +
      BYTES.concept * model.concepts.length +
      BYTES.photographer * model.userIds.length +
      BYTES.photo * photoCount,
  };
}

export function portraitOf(model: SiteCharacter, method: InsightMethod): Portrait {
  return (method === InsightMethod.PAPER ? model.paper : model.contrast)!;
}
