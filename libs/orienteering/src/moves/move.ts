import type { Tour } from '../model/tour.ts';

/** A change to a tour, priced before it is made. */
export interface Move<Arguments extends unknown[]> {
  /** The exact change in travel, unless the move names another cost. Infinity if it is not allowed. */
  evaluate(tour: Tour, ...choice: Arguments): number;
  /** Makes the change last evaluated. */
  apply(tour: Tour): void;
}
