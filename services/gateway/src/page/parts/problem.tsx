import type { ErrorCode, ForageError } from '@forage/api';
import type { JSX } from 'preact';

/** Sending the same request again cannot mend these. */
const LASTING: ErrorCode[] = ['INVALID_ARGUMENT', 'FAILED_PRECONDITION', 'NOT_FOUND', 'PERMISSION_DENIED'];

export function Problem({ error, retry }: { error: ForageError; retry?: () => void }): JSX.Element {
  return (
    <div class="problem" role="alert">
      <p>{error.message}</p>
      {retry && !LASTING.includes(error.code) && (
        <button class="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}
