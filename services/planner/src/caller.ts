/** The rest is for putting the answer together and sending it. */
const SEARCH_SHARE = 0.8;

/** Whoever waits for an answer. */
export interface Caller {
  /** In milliseconds since 1970; Infinity when there is none. */
  readonly deadlineMs: number;
  isCancelled(): boolean;
}

export const NO_DEADLINE: Caller = { deadlineMs: Infinity, isCancelled: () => false };

/** When a search has to settle for the best that it has found. */
export function answerByMs({ deadlineMs }: Caller): number {
  return Date.now() + SEARCH_SHARE * (deadlineMs - Date.now());
}
