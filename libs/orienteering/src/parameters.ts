// The search's tuning, by the part that reads it. A chance is from 0 to 1.

/** The default number of iterations: more for each place up to `ample`, and never fewer than the least. */
export const EFFORT = {
  perPlace: 6,
  ample: 1200,
  least: { base: 300, perPlace: 1.5 },
  iterationsPerClockCheck: 16,
};

export const MULTI_START = {
  /** The share of the effort that goes to short runs from fresh starts. */
  share: 0.4,
  /** More effort buys both more short runs and longer ones, each by its square root. */
  runLength: 0.33,
  minRunIterations: 16,
  runsPerSurvivor: 3,
  maxSurvivors: 8,
  rounds: 3,
  reheat: 0.6,
  maxSeedPlaces: 2,
};

export const ANNEALING = {
  iterationsPerTemperature: 8,
  /** The mean number in an iteration, which rises from the search's first to its last. */
  localChanges: { first: 0.7, last: 3 },
  /** The fewer the places, the likelier a random change is to hit. */
  perturbationsTimesPlaces: 4,
  maxPerturbationChance: 0.5,
};

export const RUIN = {
  maxStrings: 3,
  /** A string is at most this share of the tour, kept between these two lengths. */
  string: { share: 0.12, least: 3, most: 8 },
  longStringChance: 0.05,
  longStringShare: 0.4,
  secondCenterChance: 0.1,
};

export const RECREATE = {
  /** How many neighbors are tried of each place that was removed, inserted or forced in. */
  neighbors: { removed: 7, inserted: 6, forced: 10 },
  /** A short tour passes few places, so it must try more from anywhere. */
  randomPlaces: { timesVisits: 300, most: 10, draws: 3 },
  forceChance: 0.3,
  ruinAtForcedChance: 0.5,
  twoOptChance: 0.6,
  shuffleChance: 0.25,
  byRateChance: 0.9,
  rateNoise: 0.7,
};

export const INSERTION = {
  /** In a longer tour, a place is tried only beside its nearest visits. */
  maxVisitsScanned: 32,
  nearVisits: 10,
  /** The chance of overlooking a better slot (Christiaens and Vanden Berghe, 2020). */
  blinkChance: 0.02,
};

export const PERTURBATION = {
  maxChanges: 3,
  path: { chance: 0.25, maxVisits: 8, replaceChance: 0.5, nearestChance: 0.5 },
  shuffle: { chance: 0.3, visits: 8, aloneChance: 0.5 },
};

export const LOCAL_CHANGE = {
  trials: 60,
  exchangeChance: 0.42,
  /** Move a visit, remove it, or swap it for a neighbor. The other draws bring in a place from anywhere. */
  replacement: { moveChance: 0.04, removeChance: 0.1, swapNearChance: 0.25 },
  /** That a place from anywhere replaces a weak visit, although the cap on visits would let it be added. */
  swapFarChance: 0.4,
  neighbors: 12,
  reversalChance: 0.45,
  shortBlock: { chance: 0.6, visits: 3 },
  /** An exchange is worked out only if this share of what its visits lack of their best times would pay for its travel. */
  shareOfShortfall: 0.3,
  /** How late a window may be met. */
  graceSeconds: 60,
};

export const HELD_SCHEDULE = {
  /** How far ahead a prize is read, to tell how fast it changes. */
  slopeSeconds: 300,
  /** The price of time is followed up to this many marginal rates, which free at least this share of the budget. */
  higherRate: 1.25,
  leastShareFreed: 0.01,
};

/** In mean worths of a visit. Exact stays make a smooth landscape, which needs less heat. */
export const TEMPERATURES = { fixed: { hot: 0.4, cold: 0.03 }, flexible: { hot: 0.17, cold: 0.01 } };

/** As shares of the mean rate: what a second weighs against worth, and the highest price of one. */
export const HARD_BUDGET = { tieBreak: 0.3, maxPrice: 1.2 };

export const SOFT_BUDGET = {
  /** At this share of the budget to spare time is free, and at this share over, its price has doubled. */
  slack: 0.18,
  /** The price of a second at the budget, in mean rates, and how far it moves in one iteration. */
  price: { first: 0.6, most: 100, step: 0.003 },
  /** Repairs mostly overfill at a discount; what does not pay the full price is then dropped. */
  discount: { least: 0.4, most: 1.1 },
};

export const FLEXIBLE_STAYS = {
  jitter: { least: 0.75, most: 1.15 },
  /** Where stays cannot stretch, the marginal rate says nothing of what time is worth; the mean rate does. */
  shareOfMeanRate: { least: 0.3, most: 0.55 },
  /** A few long stays move one another's times the most, and are cheap to plan in full. */
  fewVisits: 6,
  discountChance: 0.03,
  /** Moving other visits to better times pays for at most this share of a detour. */
  maxShiftDiscount: 0.7,
  guessedShareOfPeakRate: 0.5,
};
