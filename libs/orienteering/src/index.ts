export { EndUnreachableError, InvalidProblemError, RequiredPlacesDoNotFitError } from './errors.ts';
export { evaluate } from './evaluate.ts';
export type {
  GainCurve,
  Overlap,
  Place,
  Problem,
  Route,
  SolveOptions,
  TimeWindow,
  Visit,
} from './problem.ts';
export { defaultIterations, solve } from './solve.ts';
