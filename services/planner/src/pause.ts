import { setImmediate as yieldTurn } from 'node:timers/promises';

/** A call is read, answered and ended in separate turns of the event loop. */
const TURNS_PER_CALL = 5;

/** Lets waiting calls finish between two long steps. After a single turn, they would wait for the next steps too. */
export async function pauseForCalls(): Promise<void> {
  for (let turn = 0; turn < TURNS_PER_CALL; turn++) await yieldTurn();
}
