/** The problem breaks the contract in `problem.ts`. */
export class InvalidProblemError extends Error {
  override readonly name = 'InvalidProblemError';
  /** Such as `places[3].prize`. */
  readonly field: string;

  constructor(field: string, expected: string, got: number | undefined) {
    super(`${field} must be ${expected}, but is ${got ?? 'missing'}.`);
    this.field = field;
  }
}

export class EndUnreachableError extends Error {
  override readonly name = 'EndUnreachableError';
  /** The quickest way to the end, or Infinity when there is none. */
  readonly neededSeconds: number;

  constructor(neededSeconds: number) {
    super(
      neededSeconds === Infinity
        ? 'No way leads from the start to the end.'
        : `Reaching the end takes ${Math.ceil(neededSeconds)} s, which is over the budget.`,
    );
    this.neededSeconds = neededSeconds;
  }
}

export class RequiredPlacesDoNotFitError extends Error {
  override readonly name = 'RequiredPlacesDoNotFitError';
  /** The quickest route found through them, or Infinity when a larger budget would not help. */
  readonly neededSeconds: number;

  constructor(neededSeconds: number) {
    super(
      neededSeconds === Infinity
        ? 'No route was found through all the required places, whatever the budget.'
        : `The required places take ${Math.ceil(neededSeconds)} s, which is over the budget.`,
    );
    this.neededSeconds = neededSeconds;
  }
}
