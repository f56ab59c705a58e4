import { type ListSpotsRequest, type ListSpotsResponse, SETUP_SECONDS, Spot, toDuration } from '@forage/api';
import { pageOfVersion } from '@forage/catalog';
import { favoredLights } from '../light/evidence.ts';
import type { ModelSpot, SiteModel } from './site-model.ts';

export function pageOfSpots(model: SiteModel, request: ListSpotsRequest): ListSpotsResponse {
  const spots = model.spots.filter(({ hidden }) => request.showHidden || !hidden);
  const { items, nextPageToken } = pageOfVersion(spots, model.version, request);
  const favoredLightOf = favoredLights(model.bySun);
  return {
    spots: items.map((spot) => toSpot(spot, favoredLightOf(spot))),
    nextPageToken,
    modelVersion: model.version,
    staysAssumed: model.staysAssumed,
  };
}

function toSpot(spot: ModelSpot, favoredLight: string): Spot {
  return Spot.create({
    ...spot,
    favoredLight,
    sightId: spot.sight.sightId,
    gainCurve: spot.curve,
    meanStayDuration: toDuration(Math.round(SETUP_SECONDS + spot.meanStaySeconds)),
  });
}
