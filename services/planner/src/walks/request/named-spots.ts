import { invalidArgument, type PlanWalkRequest, type Site } from '@forage/api';
import { spotNotFound } from '@forage/guide';
import type { ModelSpot, SiteModel } from '../../sites/site-model.ts';

/** The spots that a request names. */
export interface NamedSpots {
  /** Less those already seen. */
  required: Set<ModelSpot>;
  avoided: Set<ModelSpot>;
  seen: Set<ModelSpot>;
  /** In the earlier walk's order. */
  planned: Set<ModelSpot>;
  /** Ids that name nothing in this version, perhaps because they come from another. */
  unknownCount: number;
}

export function namedSpotsOf(
  request: PlanWalkRequest,
  { siteId }: Site,
  { spotsById }: SiteModel,
): NamedSpots {
  const { requiredSpotIds, avoidedSpotIds, seenSpotIds, plannedSpotIds, maxStopCount = Infinity } = request;
  const spotsOf = (list: string[]): Set<ModelSpot> => new Set(list.flatMap((id) => spotsById.get(id) ?? []));
  const stillRequired = requiredSpotIds.filter((id) => !seenSpotIds.includes(id));
  for (const id of stillRequired) {
    if (spotsById.get(id)?.hidden ?? true) throw spotNotFound(siteId, id, 'required_spot_ids');
    if (!avoidedSpotIds.includes(id)) continue;
    const message = `Spot "${id}" is both required and avoided; choose one.`;
    throw invalidArgument('avoided_spot_ids', 'CONFLICTING_SPOTS', message);
  }
  const required = spotsOf(stillRequired);
  if (required.size > maxStopCount) {
    const message = `${required.size} spots are required; allow that many stops, or require fewer.`;
    throw invalidArgument('max_stop_count', 'CONFLICTING_SPOTS', message);
  }
  const ids = new Set([...avoidedSpotIds, ...seenSpotIds, ...plannedSpotIds]);
  return {
    required,
    avoided: spotsOf(avoidedSpotIds),
    seen: spotsOf(seenSpotIds),
    planned: spotsOf(plannedSpotIds),
    unknownCount: ids.size - spotsOf([...ids]).size,
  };
}
