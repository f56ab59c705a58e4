import { type ListSpotsRequest, type ListSpotsResponse, SETUP_SECONDS, Spot, toDuration } from '@forage/api';
import { pageOfVersion } from '@forage/platform';
import { type Erasures, type ModelSpot, shownPhotos, type SiteModel } from './site-model.ts';

export function pageOfSpots(
  model: SiteModel,
  request: ListSpotsRequest,
  erasures: Erasures,
): ListSpotsResponse {
  const spots = model.spots.filter(({ hidden }) => request.showHidden || !hidden);
  const { items, nextPageToken } = pageOfVersion(spots, model.version, request);
  return {
    spots: items.map((spot) => toSpot(spot, erasures)),
    nextPageToken,
    modelVersion: model.version,
    staysAssumed: model.staysAssumed,
  };
}

function toSpot(spot: ModelSpot, erasures: Erasures): Spot {
  return Spot.create({
    ...spot,
    sightId: spot.sight.sightId,
    gainCurve: spot.curve,
    meanStayDuration: toDuration(Math.round(SETUP_SECONDS + spot.meanStaySeconds)),
    openingHours: spot.hours?.text,
    photos: shownPhotos(spot, erasures),
  });
}
