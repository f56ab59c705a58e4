import {
  Audience,
  type CharacterModel,
  Evidence,
  InsightMethod,
  type Manifest,
  type Portrait,
} from '@forage/api';

/** Estimates of the heap that each takes. */
const BYTES = { site: 4000, concept: 150, photographer: 60, photo: 500, spot: 150 };

/** One model version, as this service holds it. What only the planner reads of the spots is left out. */
export interface SiteCharacter extends CharacterModel {
  pasted: Set<number>;
  /** The model that named the concepts of its images. Empty where concepts are tags. */
  labeller: string;
  /** By spot id, and then by audience. */
  spotPopularities: Map<string, Partial<Record<Audience, number>>>;
  sizeBytes: number;
}

/** @param wordParameters Of the version's `words` stage. */
export function siteCharacterOf(
  model: CharacterModel,
  wordParameters: Manifest['parameters'] = {},
): SiteCharacter {
  const { conceptModel = 'none', visionModel = '' } = wordParameters;
  // After the "@" comes a hash, which changes with each phrase that an operator adds.
  const [labeller] = (conceptModel === 'none' ? visionModel : conceptModel).split('@');
  const photoCount = [model.contrast!, model.paper!].flatMap((portrait) => [
    ...portrait.localPhotos,
    ...portrait.touristPhotos,
    ...portrait.popularPhotos,
  ]).length;
  return {
    ...model,
    spots: [],
    labeller: model.evidence === Evidence.IMAGES ? labeller : '',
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
      BYTES.concept * (model.concepts.length + model.synonyms.length) +
      BYTES.photographer * model.userIds.length +
      BYTES.photo * photoCount,
  };
}

export function portraitOf(model: SiteCharacter, method: InsightMethod): Portrait {
  return (method === InsightMethod.PAPER ? model.paper : model.contrast)!;
}

/** Tags and each image model's labels are different vocabularies, whose shares cannot be compared. */
export function haveSameVocabulary(first: SiteCharacter, second: SiteCharacter): boolean {
  return first.evidence === second.evidence && first.labeller === second.labeller;
}

/** Its label, then its synonyms. */
export function namesOf({ concepts, synonyms }: SiteCharacter, concept: number): string[] {
  return [concepts[concept], ...(synonyms[concept]?.tags ?? [])];
}

/** Finds one of another site's concepts at this site, since "kirche" there may be "church" here. */
export function conceptFinder(
  model: SiteCharacter,
): (other: SiteCharacter, theirs: number) => number | undefined {
  const numbers = new Map(
    model.concepts.flatMap((_, concept) => namesOf(model, concept).map((name) => [name, concept] as const)),
  );
  return (other, theirs) => numbers.get(namesOf(other, theirs).find((name) => numbers.has(name)) ?? '');
}
