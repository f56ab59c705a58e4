// A page token names the model version, so that a swap between two pages neither repeats nor skips a spot.
import { type ListSpotsRequest, type ListSpotsResponse, Spot, toDuration } from '@forage/api';
import { pageOfItems } from '@forage/platform';
import { type ModelSpot, SETUP_SECONDS, type SiteModel } from './site-model.ts';

const VERSION_IN_TOKEN = /^v(\d{1,9})-/;

export function versionToList({ modelVersion, pageToken }: ListSpotsRequest): number {
  return modelVersion || Number(VERSION_IN_TOKEN.exec(pageToken)?.[1] ?? 0);
}

export function pageOfSpots(
  model: SiteModel,
  { pageSize, pageToken, showHidden }: ListSpotsRequest,
): ListSpotsResponse {
  const spots = model.spots.filter(({ hidden }) => showHidden || !hidden);
  const page = pageOfItems(spots, { pageSize, pageToken: pageToken.replace(VERSION_IN_TOKEN, '') });
  return {
    spots: page.items.map(toSpot),
    nextPageToken: page.nextPageToken && `v${model.version}-${page.nextPageToken}`,
    modelVersion: model.version,
    staysAssumed: model.staysAssumed,
  };
}

function toSpot(spot: ModelSpot): Spot {
  const meanStayDuration = toDuration(Math.round(SETUP_SECONDS + spot.meanStaySeconds));
  return Spot.create({ ...spot, gainCurve: spot.curve, meanStayDuration, openingHours: spot.hours?.text });
}
