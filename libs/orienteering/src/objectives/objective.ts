import type { Tour } from '../model/tour.ts';
import type { LocalChange } from '../operators/local-change.ts';

/** What ruin and recreate needs to know of worth. Every kind works by putting a price on time. */
export interface Objective {
  readonly temperatures: { hot: number; cold: number };
  /** A place that cannot earn this much a second is not worth a try. */
  readonly minRate: number;
  /** The tour's value, or -Infinity when the search must not accept it. */
  value(tour: Tour): number;
  /** What annealing compares: the value, with credit for time to spare. */
  penalizedValue(tour: Tour, value: number): number;
  /** Tells of the search's new current tour, which must be the last one valued. */
  accept(tour: Tour): void;
  /** Draws the price of time for one repair of `current`. */
  drawPrice(current: Tour): void;
  /** Inserts the place at its best slot if it pays its price there or, when forced, if it can. */
  insert(tour: Tour, place: number, forced: boolean): boolean;
  removeIfUnprofitable?(tour: Tour, place: number): void;
  /** For small changes to the tour last accepted, where ruin and recreate cannot price them well. */
  readonly localChange?: LocalChange;
}
