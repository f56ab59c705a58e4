import { ForageError, invalidArgument, NameSource, type PlanWalkRequest } from '@forage/api';
import { compactLabel } from '@forage/content';
import type { ModelSight, ModelSpot, SiteModel } from '../../sites/site-model.ts';
import { quoted } from '../wording.ts';

const MAX_CHOICES_LISTED = 4;

/** The spots and sights that a request names. */
export interface NamedSpots {
  /** Less those already seen. */
  required: Set<ModelSpot>;
  /** Each needs a stop at one of its spots. None of them has a spot that is required or seen. */
  requiredSights: Set<ModelSight>;
  avoided: Set<ModelSpot>;
  seen: Set<ModelSpot>;
  /** In the earlier walk's order. */
  planned: Set<ModelSpot>;
  /** What names nothing in this version, perhaps because it comes from another. */
  unknown: string[];
}

export function namedSpotsOf(
  request: PlanWalkRequest,
  { siteId }: { siteId: string },
  model: SiteModel,
): NamedSpots {
  const unknown = new Set<string>();
  const spotsOf = (texts: string[], field: string): Set<ModelSpot> =>
    new Set(
      texts.flatMap((text) => {
        const spots = model.spotsById.get(text) ?? sightNamed(text, model, field)?.spots;
        if (!spots) unknown.add(text);
        return spots ?? [];
      }),
    );
  const named: Omit<NamedSpots, 'unknown'> = {
    required: new Set(),
    requiredSights: new Set(),
    avoided: spotsOf(request.avoidedSpotIds, 'avoided_spot_ids'),
    seen: spotsOf(request.seenSpotIds, 'seen_spot_ids'),
    planned: spotsOf(request.plannedSpotIds, 'planned_spot_ids'),
  };
  for (const text of request.requiredSpotIds.filter((each) => !request.seenSpotIds.includes(each))) {
    const spot = model.spotsById.get(text);
    const choices = spot ? [spot] : (sightNamed(text, model, 'required_spot_ids')?.spots ?? []);
    if (choices.some((choice) => named.seen.has(choice))) continue;
    if (choices.every(({ hidden }) => hidden)) throw notFound(siteId, text, 'required_spot_ids');
    if (choices.every((choice) => choice.hidden || named.avoided.has(choice))) {
      const message = `${quoted(text)} is both required and avoided; choose one.`;
      throw invalidArgument('avoided_spot_ids', 'CONFLICTING_SPOTS', message);
    }
    if (spot) named.required.add(spot);
    else named.requiredSights.add(choices[0].sight);
  }
  for (const { sight } of named.required) named.requiredSights.delete(sight);
  return { ...named, unknown: [...unknown] };
}

/** By its id, its name, or words that only its name has. Case, accents and punctuation do not count. */
export function sightNamed(text: string, model: SiteModel, field: string): ModelSight | undefined {
  const { byId, byName, byWord } = indexOf(model);
  const words = wordsOf(text).map((word) => byWord.get(word) ?? new Set<ModelSight>());
  const withAllWords = (): ModelSight[] =>
    [...(words[0] ?? [])].filter((sight) => words.every((sights) => sights.has(sight)));
  const exact = byId.get(text) ?? byName.get(compactLabel(text));
  const found = exact ? [...exact] : withAllWords();
  if (found.length <= 1) return found[0];
  const choices = found
    .slice(0, MAX_CHOICES_LISTED)
    .map(({ displayName, sightId }) => `${quoted(displayName)} (${sightId})`);
  const message = `${quoted(text)} fits ${found.length} sights; give one's id or whole name: ${choices.join(', ')}.`;
  throw new ForageError('INVALID_ARGUMENT', 'AMBIGUOUS_SIGHT', message, field);
}

export function notFound(siteId: string, text: string, field: string): ForageError {
  const message = `Site "${siteId}" has no spot or sight ${quoted(text)}; check its id or name.`;
  return new ForageError('NOT_FOUND', 'SPOT_NOT_FOUND', message, field);
}

type SightIndex = Record<'byId' | 'byName' | 'byWord', Map<string, Set<ModelSight>>>;

/** Made when a request first names a sight. A rename makes a new list of sights, and so a new index. */
const indexes = new WeakMap<ModelSight[], SightIndex>();

function indexOf({ sights }: SiteModel): SightIndex {
  const by = (keysOf: (sight: ModelSight) => string[]): Map<string, Set<ModelSight>> => {
    const found = new Map<string, Set<ModelSight>>();
    for (const sight of sights) {
      for (const key of keysOf(sight)) found.set(key, (found.get(key) ?? new Set<ModelSight>()).add(sight));
    }
    return found;
  };
  // "120 m west of the cathedral" is not the cathedral.
  const hasOwnName = ({ hidden, nameSource }: ModelSight): boolean =>
    !hidden && nameSource !== NameSource.DESCRIPTION;
  const index = indexes.get(sights) ?? {
    byId: by(({ sightId }) => [sightId]),
    byName: by(({ hidden, displayName }) => (hidden ? [] : [compactLabel(displayName)].filter(Boolean))),
    byWord: by((sight) => (hasOwnName(sight) ? wordsOf(sight.displayName) : [])),
  };
  indexes.set(sights, index);
  return index;
}

function wordsOf(name: string): string[] {
  return name
    .split(/[\s\p{Pd}/]+/u)
    .map(compactLabel)
    .filter(Boolean);
}
