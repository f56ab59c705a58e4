export { EndUnreachableError, InvalidProblemError, RequiredPlacesDoNotFitError } from './errors.ts';
export { evaluate } from './evaluate.ts';
export type {
  GainCurve,
  Overlap,
  Place,
  Problem,
  Route,
  SolveOptions,
  Steps,
  TimeWindow,
  Visit,
} from './problem.ts';
export { defaultIterations, solve, solveInSteps } from './solve.ts';
