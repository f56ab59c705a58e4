/** gain(t) = alpha · ln(t + betaSeconds) + gamma, where t is the stay less the set-up time. */
export interface GainCurve {
  readonly alpha: number;
  readonly betaSeconds: number;
  readonly gamma: number;
}

/** When a stay may begin, in seconds from the route's start. Both ends are included. */
export interface TimeWindow {
  readonly openSeconds: number;
  readonly closeSeconds: number;
}

/** A visit is worth prize × timeFactor(begin of stay) × gain(stay − setupSeconds), less overlaps. */
export interface Place {
  readonly prize: number;
  readonly minStaySeconds: number;
  /** By default only the budget limits a stay. Without a gain curve a stay is as short as allowed. */
  readonly maxStaySeconds?: number;
  /** Without a curve the gain is 1. */
  readonly gain?: GainCurve;
  /** A stay begins at the first moment after arrival that is in a window. None, or [], is always open. */
  readonly windows?: readonly TimeWindow[];
  readonly required?: boolean;
  /** Factors at 0, 1, 2, ... times `timeStepSeconds`, linearly interpolated. The last one holds after. */
  readonly prizeByTime?: readonly number[];
  /** Places with the same number are views of one thing: see `groupShares`. */
  readonly group?: number;
  /** Places with the same number are best visited in a row: see `costPerReturn`. */
  readonly cluster?: number;
}

/**
 * Two places that show the same view. When both are visited, the weaker one's worth is multiplied by
 * 1 − share, once for each such pair. The weaker is the one whose best possible visit (best time, longest
 * stay) is worth less, or on a tie the one listed later in `places`: it does not depend on the route.
 */
export interface Overlap {
  readonly first: number;
  readonly second: number;
  /** From 0 to 1. */
  readonly share: number;
}

/** The start and the end earn nothing and take no stay: their entries in `places` are ignored. */
export interface Problem {
  readonly places: readonly Place[];
  /** Row-major, from row to column. It need not be symmetric or metric. Infinity means no way. */
  readonly travelSeconds: Float64Array;
  readonly startPlace: number;
  /** May equal the start. Without one the route ends as its last stay does. */
  readonly endPlace?: number;
  readonly budgetSeconds: number;
  /** The part of each stay that earns nothing. No stay is shorter, unless `maxStaySeconds` says so. */
  readonly setupSeconds?: number;
  /** Needed when any place has `prizeByTime`. */
  readonly timeStepSeconds?: number;
  readonly maxVisits?: number;
  readonly overlaps?: readonly Overlap[];
  /**
   * What the visits to one group keep of their worth, strongest first, ranked as in `Overlap`. The first is 1,
   * none is above the one before, and the last holds for all further visits.
   */
  readonly groupShares?: readonly number[];
  readonly costPerVisit?: number;
  /** Charged whenever a route comes back to a cluster after a visit outside it. */
  readonly costPerReturn?: number;
  /** A price on every second until the route ends, and so the floor of the marginal rate. */
  readonly costPerSecond?: number;
}

export interface Visit {
  readonly place: number;
  readonly arriveSeconds: number;
  /** Later than the arrival when the place is not open yet. */
  readonly beginSeconds: number;
  readonly staySeconds: number;
  /** After overlaps and groups, before any cost. */
  readonly worth: number;
}

export interface Route {
  /** In order, without the start and the end. */
  readonly visits: Visit[];
  readonly endSeconds: number;
  /** The visits' worth less costPerSecond × endSeconds, costPerVisit for each, and the cost of returns. */
  readonly value: number;
  /** Worth per second at which stays end (after the last binding window). At least `costPerSecond`. */
  readonly marginalRate: number;
  /** The clock or `shouldStop` ended the search before its iterations were done. */
  readonly cutShort: boolean;
}

export interface SolveOptions {
  readonly seed: number;
  /** By default `defaultIterations(problem)` or, with a time limit, as many as fit in it. */
  readonly iterations?: number;
  readonly timeLimitMs?: number;
  /** A route to start from. Places that do not fit are skipped. If all fit, the result is no worse. */
  readonly initialOrder?: readonly number[];
  /** Asked every few iterations. When it says yes, the best route so far is returned. */
  readonly shouldStop?: () => boolean;
}

/** Work that yields every millisecond or so, so that its caller can let other work run, or abandon it. */
export type Steps<Result> = Generator<undefined, Result, undefined>;
