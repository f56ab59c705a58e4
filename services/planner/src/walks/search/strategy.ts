import type { WalkContext } from '../request/context.ts';
import type { WalkProblem } from './walk-problem.ts';

/** What a strategy decides: the places in order, and the stay at each. */
export interface Plan {
  order: number[];
  stays: number[];
  /** The caller's deadline ended the search. */
  cutShort?: boolean;
}

/** Leans a choice of spots, without changing what they are worth once chosen. */
export interface Bias {
  /** By candidate. */
  factors?: number[];
  initialOrder?: number[];
  /** A share of the request's effort. */
  effortShare?: number;
}

export interface WalkStrategy {
  choose(problem: WalkProblem, context: WalkContext, bias?: Bias): Promise<Plan>;
  /** The stays along an order that is given, or undefined when it breaks a rule. */
  follow(problem: WalkProblem, context: WalkContext, order: number[]): Plan | undefined;
}
