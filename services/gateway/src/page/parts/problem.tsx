import type { ForageError } from '@forage/api';
import type { JSX } from 'preact';
import { retryEverything } from '../api/connection.ts';
import { isLasting } from '../api/errors.ts';

/** A button that mends a problem. */
export type Remedy = [label: string, apply: () => void];

interface Props {
  error: ForageError;
  /** In place of the error's own. */
  message?: string;
  remedies?: Remedy[];
}

export function Problem({ error, message = error.message, remedies = [] }: Props): JSX.Element {
  const offered: Remedy[] = isLasting(error) ? remedies : [['Try again', retryEverything]];
  return (
    <div class="problem" role="alert">
      <p>{message}</p>
      {offered.map(([label, apply]) => (
        <button key={label} class="button" onClick={apply}>
          {label}
        </button>
      ))}
    </div>
  );
}
