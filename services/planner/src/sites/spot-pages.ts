import { type ListSpotsRequest, type ListSpotsResponse, SETUP_SECONDS, Spot, toDuration } from '@forage/api';
import { pageOfVersion } from '@forage/catalog';
import type { ModelSpot, SiteModel } from './site-model.ts';

export function pageOfSpots(model: SiteModel, request: ListSpotsRequest): ListSpotsResponse {
  const spots = model.spots.filter(({ hidden }) => request.showHidden || !hidden);
  const { items, nextPageToken } = pageOfVersion(spots, model.version, request);
  return {
    spots: items.map(toSpot),
    nextPageToken,
    modelVersion: model.version,
    staysAssumed: model.staysAssumed,
  };
}

function toSpot(spot: ModelSpot): Spot {
  return Spot.create({
    ...spot,
    sightId: spot.sight.sightId,
    gainCurve: spot.curve,
    meanStayDuration: toDuration(Math.round(SETUP_SECONDS + spot.meanStaySeconds)),
  });
}
