import type { Tour } from './tour.ts';

/** What ruin and recreate needs to know of worth. Both kinds work by putting a price on time. */
export interface Objective {
  /** A place that cannot earn this much a second is not worth a try. */
  readonly minRate: number;
  /** The tour's value, or -Infinity when the search must not stand on it. */
  value(tour: Tour): number;
  /** What annealing compares: the value, with credit for time to spare. */
  merit(tour: Tour, value: number): number;
  /** Tells of the tour that the search now stands on, which must be the last one valued. */
  adopt(tour: Tour): void;
  /** Draws the price of time for one repair of `current`. */
  drawPrice(current: Tour): void;
  /** Inserts the place at its best slot if it pays its price there or, when forced, if it can. */
  insert(tour: Tour, place: number, forced: boolean): boolean;
  paysItsWay(tour: Tour, place: number): boolean;
}
