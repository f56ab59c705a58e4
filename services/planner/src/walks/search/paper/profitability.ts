import type { PaperSettings } from '@forage/api';
import type { ModelSpot } from '../../../sites/site-model.ts';
import { type Preferences, similarityOf } from '../../candidates/appeal.ts';
import { popularityAmong } from '../../request/audience.ts';

/**
 * Equation 6 as extended in 13 and 17. The rate of gain is divided by the site's highest, so all terms run from 0 to 1.
 * The paper ranks micro-POIs. A walk visits a spot once, so a spot ranks as its best micro-POI does.
 */
export function profitability(
  allSpots: ModelSpot[],
  settings: PaperSettings,
  preferences: Preferences,
): (spot: ModelSpot) => number {
  const { gainWeight = 1, socialWeight = 1, locationWeight = 1, tasteWeight = 1 } = settings;
  const rateOf = ({ meanGain, meanStaySeconds }: ModelSpot): number => meanGain / meanStaySeconds;
  const highestRate = allSpots.reduce((highest, spot) => Math.max(highest, rateOf(spot)), Number.MIN_VALUE);
  const mostPhotos = allSpots.reduce((most, { photoCount }) => Math.max(most, photoCount), 1);
  return (spot) => {
    // Where viewpoints crowd, several spots share a micro-POI that belongs to only one of them.
    const nodes =
      spot.microPois.length > 0
        ? spot.microPois
        : [{ ...spot, locationPopularity: spot.photoCount / mostPhotos }];
    const popularities = nodes.map(
      ({ socialPopularity = 0, locationPopularity }) =>
        socialWeight * socialPopularity +
        locationWeight * (popularityAmong(spot, preferences.audience) ?? locationPopularity),
    );
    return (
      gainWeight * (rateOf(spot) / highestRate) +
      Math.max(...popularities) +
      tasteWeight * (similarityOf(spot, preferences) ?? 0)
    );
  };
}
