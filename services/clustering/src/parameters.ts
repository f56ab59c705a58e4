/** What shapes the spots. Each follows from how people and cameras behave, and holds for every site. */
export const SPOT_PARAMETERS = {
  /** So that nobody's home or hotel becomes a stop. */
  minContributors: 3,
  /** Photos this close show the same view. */
  viewMeters: 20,
  /** No micro-POI is sharper than a good GPS fix, or than the light changes. */
  placeFloorMeters: 3,
  timeFloorSeconds: 2700,
  /** The bandwidth of the density whose peaks are places to stand: an ordinary GPS error. */
  bandwidthMeters: 5,
  /** Peaks closer than this are one spot. */
  separationMeters: 15,
  /** A micro-POI with a wider standard deviation is background, not a place to stand. */
  maxSpreadMeters: 25,
  /** The site's hourly shares count as this many photographers at each spot. */
  hourlyPriorContributors: 20,
  /** The light and the season are much the same in a square this wide, which has more photos than a spot. */
  nearbyMeters: 150,
} as const;
